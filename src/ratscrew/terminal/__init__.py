"""Terminals: keys in, frames out. Only this package imports blessed."""
