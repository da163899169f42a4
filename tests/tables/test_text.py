"""Named cases of delimited text: what is read, what is refused, and which columns are chosen."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erm_gui.errors import InputError
from erm_gui.tables.choosing import choose
from erm_gui.tables.data import MAX_ROWS
from erm_gui.tables.examples import EXAMPLES, example_table
from erm_gui.tables.labels import default_positive, positive_notes
from erm_gui.tables.outline import ColumnChoice
from erm_gui.tables.reading import is_table, parse_table, read_table
from erm_gui.tables.rows import MAX_BYTES

BODY = "1.5,2,0\n-3,4.25,1\n5,6,1\n7,8.5,0\n"
WORDS = BODY.replace(",0\n", ",no\n").replace(",1\n", ",yes\n")
ROWS = [(1.5, 2, 0), (-3, 4.25, 1), (5, 6, 1), (7, 8.5, 0)]
HEADER = "x,y,label\n"


def read(text, **flags):
    table = parse_table(text, "t")
    return table.extract(choose(table, **flags))


def rows(data):
    return list(zip(data.x1, data.x2, data.labels, strict=True))


def each_line(pattern, body=BODY, firsts=(7, 2, 9, 4)):
    """`pattern` has {0} for an index, and {1} to {3} for the cells."""
    lines = zip(firsts, body.splitlines(), strict=True)
    return "".join(pattern.format(first, *line.split(",")) + "\n" for first, line in lines)


NUMBERED = ("column 1", "column 2")
SAME_ROWS = {
    "NumPy's commented header": ("# x y label\n" + BODY.replace(",", " "), ("x", "y")),
    "a shuffled pandas index": ("," + HEADER + each_line("{0},{1},{2},{3}"), ("x", "y")),
    "R's row names": ('"x" "y" "label"\n' + each_line('"{0}" {1} {2} {3}'), ("x", "y")),
    "an index headed #": ("#," + HEADER + each_line("{0},{1},{2},{3}"), ("x", "y")),
    "the header of an array": ("0,1,2\n" + BODY, NUMBERED),
    "that header counted from 1": ("1,2,3\n" + BODY, NUMBERED),
    "that header with a named label": ("0,1,label\n" + BODY, NUMBERED),
    "the same over words": ("0,1,target\n" + WORDS, NUMBERED),
    "years as names": ("2019,2020,passed\n" + WORDS, ("2019", "2020")),
    "a name that is also a label": (
        "a,b,y\n" + WORDS.replace("yes", "y").replace("no", "n"),
        ("a", "b"),
    ),
    "a title of three parts": ("Lab 2, spring, room B\na,b,c\n" + BODY, ("a", "b")),
    "a row of types": (HEADER + "float,real,int\n" + BODY, ("x", "y")),
    "a row of units": (HEADER + "cm,kg,\n" + BODY, ("x", "y")),
    "Excel's sep line": ("sep=;\n" + (HEADER + BODY).replace(",", ";"), ("x", "y")),
    "a footer": ("label,x,y\n" + each_line("{3},{1},{2}", WORDS) + "Source: me\n", ("x", "y")),
    "joined files": (HEADER + BODY.replace("5,6", HEADER + "5,6"), ("x", "y")),
    "a remark with no name": (
        "x,y,label,\n" + each_line("{1},{2},{3},").replace("6,1,", "6,1,odd"),
        ("x", "y"),
    ),
    "a remark with no header": (each_line("{1},{2},{3},").replace("6,1,", "6,1,odd"), NUMBERED),
    "a Markdown table": (
        "| x | y | label |\n|---|---|---|\n" + each_line("| {1} | {2} | {3} |"),
        ("x", "y"),
    ),
    "one with aligned columns": (
        "| x | y | label |\n|----:|:---:|:-|\n" + each_line("| {1} | {2} | {3} |"),
        ("x", "y"),
    ),
    "a database's rules": (
        "+---+---+---+\n| x | y | label |\n+===+===+===+\n" + each_line("| {1} | {2} | {3} |"),
        ("x", "y"),
    ),
    "underlined names": ("x y label\n--- ---- -----\n" + BODY.replace(",", " "), ("x", "y")),
    "aligned names with spaces": (
        "leaf length   leaf width   kind\n" + BODY.replace(",", "    "),
        ("leaf length", "leaf width"),
    ),
    "aligned names with numbers": (
        "Exam 1  Exam 2  passed\n" + BODY.replace(",", " "),
        ("Exam 1", "Exam 2"),
    ),
    "aligned labels with spaces": (
        "x y kind\n" + each_line("{1}  {2}  says {3}", WORDS),
        ("x", "y"),
    ),
    "a line break in a name": ('"x\n(cm)",y,label\n' + BODY, ("x (cm)", "y")),
    "units and a true minus": (
        HEADER + each_line("{1} €,{2}%,{3}").replace("-", "−"),
        ("x", "y"),
    ),
}


@pytest.mark.parametrize(("text", "names"), SAME_ROWS.values(), ids=SAME_ROWS)
def test_it_gives_the_rows_of_the_clean_table(text, names):
    data = read(text)
    assert (rows(data), data.axis_names, data.skipped_rows) == (ROWS, names, 0)


@given(st.data(), st.booleans())
def test_any_mix_of_narrow_and_wide_gaps_parts_columns(data, has_header):
    body = [line.split() for line in each_line("{0} {1} {2} {3} oak NA", WORDS).splitlines()]
    names = ["age", "x", "y", "label", "tree", "girth"] * has_header
    gaps = st.sampled_from([" ", "  "])
    lines = ["".join(data.draw(gaps) + cell for cell in row) for row in [names, *body[:-1]]]
    last = "  ".join(body[-1])  # were "oak NA" narrow on every line, it might be one name
    outline = parse_table("\n".join([*lines, last]), "t").outline()
    assert outline.first_rows == body
    assert not names or outline.column_names == names


@pytest.mark.parametrize("first", ["0,1,a", "1,2,a", "1999,2000,b"])
def test_a_first_row_that_resembles_a_header_is_kept(first):
    assert len(read(first + "\n3,4,b\n5,6,b\n7,8,b\n9,9,a\n").labels) == 5


def test_below_a_header_0_1_2_is_data():
    assert read("y,x1,x2\n0,1,2\n1,2.5,3\n1,4.5,5\n0,7.5,7\n").x1 == (1, 2.5, 4.5, 7.5)


@pytest.mark.parametrize(
    "gap", [",2,1", "NA,NA,1", "1,?,0", "1,2,", "1,2", "1,2,-", "#N/A,2,1", "1,*,1"]
)
@pytest.mark.parametrize("header", ["", HEADER])
def test_rows_with_gaps_are_counted_wherever_they_are(header, gap):
    data = read(f"{header}{gap}\n{BODY}{gap}\n")
    assert (rows(data), data.skipped_rows) == (ROWS, 2)


def test_gaps_in_other_columns_do_not_matter():
    table = parse_table("x,y,label,age\n1,2,0,\n3,4,1,NA\n5,6,1,40\n7,8,0\n", "t")
    assert table.extract(ColumnChoice(0, 1, 2, "1")).labels == (0, 1, 1, 0)
    assert table.notes == ["Cells are missing, and were taken to be the last ones, on line 5."]


@pytest.mark.parametrize(
    ("text", "x1", "note"),
    [
        ("1.200;2,5;a\n950;3,5;b\n", (1200, 950), "Points in numbers were read as separators"),
        ('"1,200",2.5,a\n950,3.5,b\n', (1200, 950), "Commas in numbers were read as separators"),
        ("1,200;2;a\n9,500;3;b\n", (1.2, 9.5), "decimal commas"),
        ("1.200;2;a\n9.500;3;b\n", (1.2, 9.5), "decimal points"),
    ],
)
def test_a_mark_that_can_be_read_two_ways_gets_a_note(text, x1, note):
    assert read(text).x1 == x1
    assert note in " ".join(parse_table(text, "t").notes)


REFUSALS = {
    "": "it is empty",
    HEADER: "no line has two numbers",
    "x,y\n1,2\n3,4\n": "only 2 columns",
    HEADER + BODY + "1,5,2,0\n": "line 6 has 4 cells, but line 1 has 3",
    "x,y,label,\n1,2,0,\n3,4,1,\n1,5,2,0,\n": "line 4 has 5 cells",
    HEADER + BODY + "1O,2,0\n": "line 6: '1O' in 'x' is not a number",
    HEADER + "low,high,1\n" + BODY: "line 2: 'low' in 'x' is not a number",
    "1.5x,2,1\n" + BODY: "line 1: '1.5x' in 'column 1' is not a number",
    HEADER + BODY + "inf,2,0\n": "line 6: 'inf'",
    HEADER + BODY + "1e999,2,0\n": "line 6: '1e999' in 'x' is larger than 1e+100",
    HEADER + BODY + "5%,2,0\n": "line 6: '5%' in 'x' is not in the same unit",
    HEADER + '1,2,"0\n' + BODY: "line 2 has a quote that is never closed",
    "1,234\t2\ta\n5,678\t3\tb\n": "line 1: '1,234' in 'column 1' could mean 1234 or 1.234",
    "950;2;a\n1.200;3;b\n": "line 2: '1.200' in 'column 1' could mean 1200 or 1.200",
    "1.234;2.5;a\n1,5;3.5;b\n": "line 1: '1.234' in 'column 1' could mean",
    "1,5;2;a\n2,5;3;b\n3.5;4;b\n": "line 3: '3.5' in 'column 1' does not use the decimal comma",
    "x y z label\n1 2 3 a\n4 5 b\n6 7 8 b\n": "line 3 has 3 cells",
    HEADER + "1,2,\n3,4,\n": "the label column, 'label', is empty",
    HEADER + "1,2,a\n3,4,b\n5,6,c\n": "--positive, from: 'a', 'b', 'c'",
    HEADER + "0,1,0\n1,0,1\n1,1,1\n": "--label, from: 1 'x', 2 'y', 3 'label'",
    "x,y,z,label\n1,2,3,a\n4,5,6,b\n7,8,9,b\n": "--x1 and --x2, from: 1 'x', 2 'y', 3 'z'",
}


@pytest.mark.parametrize(("text", "cause"), REFUSALS.items(), ids=list(REFUSALS.values()))
def test_a_refusal_names_the_line_and_the_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert cause in str(refusal.value)


def test_columns_go_by_name_or_number_and_one_value_against_the_rest():
    text = "kind,Height,weight,age\na,1,2,3\nB,4,5,6\nc,7,8,9\nb,0,0,0\n"
    data = read(text, x1="4", x2="height", label="column 1", positive="b")
    assert rows(data) == [(3, 1, 0), (6, 4, 1), (9, 7, 0), (0, 0, 1)]
    assert data.label_names == ("not B", "B")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"x1": "z"}, "choose from: 1 'a', 2 'a', 3 'b', 4 '1', 5 'label'"),
        ({"x1": "a"}, "write one of: 'column 1', 'column 2'"),
        ({"x1": "1"}, "write one of: 'column 4', 'column 1'"),
        ({"x1": "2", "x2": "2", "label": "5"}, "three different columns"),
        ({"x1": "2", "x2": "3", "label": "5", "positive": "w"}, "it has: 'u', 'v'"),
    ],
)
def test_a_wrong_or_unclear_flag_lists_the_choices(flags, cause):
    with pytest.raises(InputError, match=cause):
        read("a,a,b,1,label\n5,2,3,4,u\n6,7,8,9,v\n", **flags)


def test_two_values_do_not_make_the_label_beside_numbered_kinds():
    text = "x,y,sex,grade\n" + "".join(f"{i}.5,{i},{'mf'[i % 2]},{i % 3}\n" for i in range(12))
    with pytest.raises(InputError, match="--label, from: 3 'sex', 4 'grade'"):
        read(text, x1="x", x2="y")


@pytest.mark.parametrize(
    ("zero", "one"), [("-1", "1"), ("2", "10"), ("No", "Ja"), ("-", "+"), ("not spam", "junk")]
)
def test_the_positive_value_by_default(zero, one):
    assert default_positive([zero, one]) == default_positive([one, zero]) == one


def test_the_outline_guesses_past_an_index_and_says_what_it_left_out():
    text = "My data\nid,class,x,y,z\n" + each_line("{0},{3},{1},{2},{1}", WORDS)
    outline = parse_table(text, "t").outline()
    assert (len(outline.first_rows), outline.guess) == (4, ColumnChoice(2, 3, 1, "yes"))
    assert outline.first_rows[0] == ["7", "no", "1.5", "2", "1.5"]
    assert outline.notes[-1] == "Left out as titles or comments: line 1."


def test_the_limit_on_rows():
    text = HEADER + BODY * (MAX_ROWS // 4)
    assert len(read(text).labels) == MAX_ROWS
    with pytest.raises(InputError, match="more than 100,000 rows"):
        parse_table(text + "1,2,0\n", "t")


def test_files_that_are_no_tables(tmp_path):
    path = tmp_path / "t.csv"
    with pytest.raises(InputError, match="cannot read"):
        read_table(path)
    path.write_bytes(bytes(range(256)))
    with pytest.raises(InputError, match="neither text nor in a format"):
        read_table(path)
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="larger than 50 MB"):
        read_table(path)
    path.write_text(' {"components": []}')
    assert not is_table(path)


@pytest.mark.parametrize(
    ("name", "count", "ones"), [("iris", 150, 50), ("wine", 178, 59), ("breast-cancer", 569, 212)]
)
def test_examples_carry_their_credit(name, count, ones):
    table = example_table(name)
    data = table.extract(table.outline().guess)
    assert (len(data.labels), sum(data.labels)) == (count, ones)
    assert data.credit == EXAMPLES[name].credit
    assert "scikit-learn" in data.credit


@pytest.mark.parametrize("ids", [(7, 2, 9, 4), (7, 2, 7, 4)])
@pytest.mark.parametrize("name", ["Applicant ID", "CustomerID", "userId", "id_no", "case.id"])
def test_an_id_is_no_first_choice(name, ids):
    text = f"{name},x,y,class\n" + each_line("{0},{1},{2},{3}", WORDS, ids)
    assert parse_table(text, "t").outline().guess == ColumnChoice(1, 2, 3, "yes")


@pytest.mark.parametrize("name", ["acid", "LIPID", "idle"])
def test_a_word_that_holds_those_letters_is_no_id(name):
    text = f"{name},x,y,class\n" + each_line("{0},{1},{2},{3}", WORDS)
    assert parse_table(text, "t").outline().guess == ColumnChoice(0, 1, 3, "yes")


def test_a_row_of_totals_is_no_point_but_a_class_of_that_name_is():
    table = parse_table("n,x,y,class\n1,1,5,0\n2,2,6,1\n3,4,8,1\nTotal,7,19,2\n", "t")
    assert table.extract(choose(table)).x1 == (1, 2, 4)
    assert "Left out as titles or comments: line 5." in table.notes
    table = parse_table("class,x,y\npart,1,5\ntotal,2,6\ntotal,4,8\n", "t")
    assert table.extract(choose(table)).x1 == (1, 2, 4)


def test_the_border_of_a_markdown_table_is_no_column():
    table = parse_table(SAME_ROWS["one with aligned columns"][0], "t")
    assert ([column.name for column in table.columns], table.notes) == (["x", "y", "label"], [])


@pytest.mark.parametrize(
    ("values", "chosen"),
    [
        *((pair, "") for pair in (["0", "1"], ["no", "yes"], ["spam", "not spam"], ["a"], [])),
        (["да", "нет"], "нет"),
        (["cat", "dog", "other"], "dog"),
        (["1", "unknown"], "unknown"),
    ],
)
def test_a_note_says_when_only_the_alphabet_chose(values, chosen):
    note = f"{chosen!r} counts as 1 only because it comes last in the alphabet."
    assert positive_notes(values) == ([note] if chosen else [])


def test_a_label_of_too_many_values_is_named_as_the_cause():
    table = parse_table("".join(f"{i}.5,{i}.25,{i}.75\n" for i in range(60)), "t")
    with pytest.raises(InputError, match="more than 50 values; choose another label"):
        table.extract(table.outline().guess)


@pytest.mark.parametrize(
    ("saved", "named", "said"),
    [
        ("utf-8", None, ""),
        ("utf-8-sig", None, ""),
        ("utf-16", None, "UTF-16"),
        ("cp1252", None, "Windows-1252"),
        ("cp850", "cp850", ""),
        ("utf-8-sig", "UTF8", ""),
    ],
)
def test_a_note_says_which_encoding_was_assumed(tmp_path, saved, named, said):
    (tmp_path / "t.csv").write_text("Höhe,b,c\n" + BODY, encoding=saved)
    table = read_table(tmp_path / "t.csv", named)
    assert table.columns[0].name == "Höhe"
    assert [f"not UTF-8, and was read as {said}" in n for n in table.notes] == [True] * bool(said)


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        ("utf-8", "line 6 is not utf-8 text"),
        ("klingon", "unknown encoding 'klingon'; common ones are utf-8"),
        ("zip", "unknown encoding 'zip'"),
        ("", "unknown encoding ''"),
    ],
)
def test_a_wrong_encoding_is_refused(tmp_path, named, cause):
    (tmp_path / "t.csv").write_text(HEADER + BODY + "1,2,é\n", encoding="cp1252")
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / "t.csv", named)


@pytest.mark.parametrize("apart", [False, True], ids=["in the table", "in a file of labels"])
@pytest.mark.parametrize(
    ("no", "yes", "encoding"),
    [
        ("いいえ", "はい", "cp932"),
        ("ノー", "イエス", "cp932"),
        ("否", "是", "gbk"),
        ("нет", "да", "cp1251"),
    ],
)
def test_garbled_words_never_choose_the_positive_value(tmp_path, no, yes, encoding, apart):
    path, labels = tmp_path / "t.csv", tmp_path / "y.txt" if apart else None
    words = WORDS.replace("no", no).replace("yes", yes)
    path.write_text(each_line("{1},{2}") if apart else words, encoding=encoding)
    (tmp_path / "y.txt").write_text(each_line("{3}", words), encoding=encoding)
    with pytest.raises(InputError, match=r"it is not UTF-8.*name its encoding with --encoding"):
        choose(read_table(path, None, labels))
    assert choose(read_table(path, encoding, labels)).positive in (no, yes)
