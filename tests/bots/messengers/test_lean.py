import subprocess
import sys

SCRIPT = """
import bots.messengers.telegram
from aiogram import types

assert not types.Message.__pydantic_complete__, "aiogram built its models on import"
for model in (types.Update, types.InputMediaPhoto, types.ChatFullInfo):
    assert model.model_rebuild(), model
"""


def test_aiograms_models_wait_for_their_first_use_and_then_know_each_other():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
