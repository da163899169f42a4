"""Controls and messages that know no scene."""
