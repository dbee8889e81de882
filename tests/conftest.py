import os
import sys

from harness import serving

serving.Server.may_fork = sys.platform == "linux"

# Asked to leave no bytecode beside the source, we keep it elsewhere: else each process compiles all anew.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.dont_write_bytecode = False
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(serving.BYTECODE)
