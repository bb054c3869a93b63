"""What every screen is built from: events, effects, the session, forms and pages."""
