"""Where the JavaScript module is, and what it plays."""

from tests.support.processes import ROOT

MODULE = ROOT / "service/coinrow/api/web/assets/coinrow.js"
STRATEGIES = ["easy", "medium", "hard", "master", "rival", "greedy", "parity", "optimal"]
