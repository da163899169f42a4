"""./run bench [GROUP ...]: speed as ratios within one run. docs/speed.md explains each row."""

import os
import sys

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the app; it also spares the peers

if __name__ == "__main__":
    from tests.benchmarks import (
        curve_speed,
        erm_speed,
        finite_speed,
        flexible_speed,
        grading_speed,
        shape_speed,
        table_speed,
        waiting_speed,
        window_speed,
    )

    groups = {
        "erm": erm_speed.rows,
        "shapes": shape_speed.rows,
        "finite": finite_speed.rows,
        "flexible": flexible_speed.rows,
        "tables": table_speed.rows,
        "grading": grading_speed.rows,
        "curves": curve_speed.rows,
        "waiting": waiting_speed.rows,
        "window": window_speed.rows,
    }
    for name in sys.argv[1:] or groups:
        for row in groups[name]():
            print(row, flush=True)
