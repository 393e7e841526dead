"""The course on the stock kernel, through notebooks/evcxr.toml.

The environment variable EVCXR_JUPYTER names its binary. STOCK_LESSONS is a glob of the notebooks to run.
"""

import os
import subprocess
import tempfile
import unittest
from unittest import mock

from test_kernel import NOTEBOOKS, run_lesson


class StockKernel(unittest.TestCase):
    def test_lessons_run_from_top_to_bottom(self) -> None:
        paths = sorted(NOTEBOOKS.glob(os.environ.get("STOCK_LESSONS", "stones-third-game.ipynb")))
        self.assertTrue(paths)
        # The stock kernel finds the standard library by a relative path, which is wrong when its working
        # folder and Rust are in the same home folder.
        standard = subprocess.check_output(["rustc", "--print", "target-libdir"], text=True).strip()
        with (
            tempfile.TemporaryDirectory() as data,
            mock.patch.dict(os.environ, JUPYTER_PATH=data, LD_LIBRARY_PATH=standard),
        ):
            subprocess.run([os.environ["EVCXR_JUPYTER"], "--install"], check=True)
            for path in paths:
                with self.subTest(path.name):
                    self.assertIn("tefter-", run_lesson(path, "rust"))
