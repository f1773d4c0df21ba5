import re
from importlib.resources import files


def test_user_select_comes_with_the_prefix_that_webkit_needs():
    sheets = (files("gunslick") / "web" / "styles").iterdir()
    text = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    plain, prefixed = (
        re.findall(rf" {start}user-select: (\w+)", text) for start in ("", "-webkit-")
    )
    assert plain
    assert prefixed == plain
