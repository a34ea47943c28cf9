"""pyBKT's C++ core on all of a folder of Ghosh's files, from one start in place of its usual five. Only the fit is timed."""

import argparse
import time
from pathlib import Path

import pandas as pd
from pyBKT.fit import E_step  # Fails where pyBKT was installed without its C++ core.
from pyBKT.models import Model
from sklearn.metrics import log_loss

from peer import read_ghosh, report

parser = argparse.ArgumentParser()
parser.add_argument("--folder", type=Path)
histories = read_ghosh(sorted(parser.parse_args().folder.glob("fold*.csv.gz")))
rows = [(student, f"skill {skill}", correct) for student, history in enumerate(histories) for _, skill, correct in history.T]
log = pd.DataFrame(rows, columns=["user_id", "skill_name", "correct"]).rename_axis("order_id").reset_index()

model = Model(seed=1, num_fits=1)
started = time.perf_counter()
model.fit(data=log)
seconds = time.perf_counter() - started
predicted = model.predict(data=log)
report(seconds=seconds, logLoss=log_loss(predicted["correct"], predicted["correct_predictions"]))
