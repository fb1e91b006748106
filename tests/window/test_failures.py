import pytest

from tilewright.window import failures


def named(name, text=""):
    return type(name, (Exception,), {})(text)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (named("NoSuchDisplayException"), "no display"),
        (named("ContextException", "Could not create GL context"), "OpenGL 3.3"),
        (named("NoOpenGLException"), "OpenGL 3.3"),
        (ImportError('Library "GL" not found.'), "apt install libgl1"),
        (ImportError('Library "fontconfig" not found.'), "apt install libfontconfig1"),
        (AttributeError("'NoneType' object has no attribute 'XRenderFindVisualFormat'"), "libxrender1"),
        (ModuleNotFoundError("No module named 'pyglet.gl'"), "install it again"),
        (PermissionError("/home/gl/font.txt"), "PermissionError: /home/gl/font.txt"),
        (KeyError("title"), "KeyError: 'title'"),
    ],
)
def test_a_failure_at_start_names_its_cause_and_is_logged(error, cause, monkeypatch, caplog):
    monkeypatch.setattr(failures, "IS_X11", True)
    monkeypatch.setenv("DISPLAY", "set")
    with pytest.raises(failures.DisplayError, match=cause) as raised, failures.explained():
        raise error
    assert ("OpenGL 3.3" in str(raised.value)) == (cause in ("OpenGL 3.3", "apt install libgl1"))
    assert caplog.records[0].exc_info[1] is error
