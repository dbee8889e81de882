"""The PettingZoo environment. `hocuslocus.lab.env` makes one."""
