"""From a failure to a finding, for every command that makes findings."""
