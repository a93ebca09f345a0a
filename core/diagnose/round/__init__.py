"""A round: its rules, its stored state and its debrief."""
