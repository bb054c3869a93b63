"""The settings for a command. Apart from `saved`, which start-up has no need to load."""

from ratscrew.cli.output import warn
from ratscrew.storage.settings import SettingsFile


def load_settings() -> SettingsFile:
    settings = SettingsFile()
    if settings.notice:
        warn(settings.notice)
    return settings
