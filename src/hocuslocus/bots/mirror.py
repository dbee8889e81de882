"""The mirror watches how well the other seats remember, and plays at their level."""

from hocuslocus.bots.forgetful import Forgetful


class Mirror(Forgetful):
    horizon = 3.0
