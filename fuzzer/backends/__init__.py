"""The databases that cases run on."""
