import json

import pytest

from erm_gui.cli import main


@pytest.fixture
def printed(capsys):
    """What a command prints with --json."""

    def printed(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return printed
