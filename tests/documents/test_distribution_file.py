import pytest

from erm_gui.errors import InputError
from erm_gui.scene.distribution_file import read_distribution
from erm_gui.scene.source import Source
from erm_gui.theory.geometry import Box


def test_weights_are_normalized_and_boxes_are_read(distribution_file):
    path = distribution_file(weight=6, mean=None, cov=None, box=[[0, 1], [2, 4]])
    distribution = Source.named(str(path)).distribution
    assert distribution.shares.tolist() == [0.25, 0.75]
    assert distribution.components[1].extent == Box(0, 1, 2, 4)
    assert distribution.label_noise == 0.05


def test_a_byte_order_mark_is_harmless(distribution_file):
    path = distribution_file()
    plain = read_distribution(path)
    path.write_text(path.read_text(), encoding="utf-8-sig")
    assert read_distribution(path) == plain


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"cov": [[1, 2], [2, 1]]}, r"positive definite.*components\[1\]"),
        ({"cov": [[1, 0.5], [0, 1]]}, "symmetric"),
        ({"cov": [[1, 0]]}, r"components\[1\].cov"),
        ({"cov": [[1e-30, 0], [0, 1]]}, "too narrow"),
        ({"cov": None}, "and `cov`, or `box`"),
        ({"mean": None, "cov": None, "box": [[1, 0], [0, 1]]}, "low to high"),
        ({"mean": [float("nan"), 0]}, r"components\[1\].mean"),
        ({"label": 2}, r"components\[1\].label"),
        ({"weight": -1}, r"components\[1\].weight"),
        ({"wieght": 1}, "wieght"),
        ({"label_noise": 0.6}, "label_noise"),
    ],
)
def test_a_bad_value_is_named(distribution_file, changes, cause):
    with pytest.raises(InputError, match=cause):
        read_distribution(distribution_file(**changes))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "line 1"),
        (b'{\n"components": [,]}', "line 2"),
        (b'{"components": []}', "at least one"),
        (b"\xff\xfe\x00", "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b" " * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused(tmp_path, content, cause):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_distribution(tmp_path / "bad.json")
