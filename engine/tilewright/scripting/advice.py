"""What to add to Lua's own errors, for slips that come from other languages or from a wrong guess."""

import re

from tilewright.errors import suggestion
from tilewright.scripting.lua_text import LuaText

_JOIN = "Text is joined with '..'."
_COMMENT = "A comment begins with '--'."
_BLOCKS = "Blocks are written 'if ... then ... end', 'for ... do ... end' and 'function f() ... end'."
_FUNCTION = "A function is written 'function name(a, b) ... end'."
_LENGTH = "The length of a list or of text is '#list'."
_APPEND = "Add to a list with 'table.insert(list, value)'."
_PAIRS = "Go through a list with 'for _, value in ipairs(list) do', and any other table with 'pairs'."
_COUNT = "Count with 'for i = 1, 10 do'."
_IN_HEAD = r"(?!\b(?:then|do)\b)"

# By a pattern for the line's code. The first that matches is given.
_SYNTAX = {
    r"^\s*//|/\*|^\s*#|\b(?:then|do|else|end)\s*(?://|#)|[,{;]\s*//": _COMMENT,
    r"!==?": "Lua writes 'not equal' as '~='.",
    r"===": "Lua writes 'equal' as '=='.",
    r"&&": "Lua writes '&&' as 'and'.",
    r"\|\|": "Lua writes '||' as 'or'.",
    r"!": "Lua writes '!' as 'not'.",
    r"(\.\.|[-+*/%])=": r"Lua has no '\1='. Write 'n = n \1 other'.",
    r"\+\+": "Lua has no '++'. Write 'n = n + 1'.",
    r"\*\*": "Lua writes '**' as '^'.",
    r"\b(elif|elsif)\b": r"Lua writes '\1' as 'elseif'.",
    r"\b(var|let|const|int|float|bool)\s+\w+\s*[=;]": r"Lua writes '\1' as 'local'.",
    r"^\s*(?:def|func|fn|void)\s+\w|=>|\blambda\b": _FUNCTION,
    r"^\s*(?:import|from)\s": "Load a file with 'local name = require(\"lib.name\")'.",
    r"^\s*(?:export\b|class\s)": "A script ends with 'return' and a table of functions.",
    r"\bcontinue\b(?<!goto continue)(?!::)": "Lua has no 'continue'. Put the rest of the loop in an 'if'.",
    r"^\s*(?:try|catch|except)\b": "Catch an error with 'pcall(function() ... end)'.",
    r"^\s*pass\s*$": "Lua has no 'pass'. Leave the block empty.",
    r"^\s*(?:switch|match)\b": "Lua has no 'switch'. Use 'if' and 'elseif'.",
    r"\?": "Lua has no '?'. Write 'test and one or other'.",
    r"`|\bf\"": "Fill text in with game.say(\"{n} left\", { n = 3 }), or join it with '..'.",
    r"\bfor\s*\(|\bin\s+range\b": _COUNT,
    rf"\b(?:if|elseif|while|until)\b(?:{_IN_HEAD}[^{{])*[^=~<>]=(?!=)": "Compare with '=='. One '=' assigns.",
    r"\bis\s+(?:not|None|nil)\b": "Compare with '==' or '~=', as in 'value ~= nil'.",
    r"^\s*(?:if|elseif|else|for|while|function)\b.*:\s*$|\}\s*else\b": _BLOCKS,
    rf"\b(?:if|elseif|for|while|function)\b(?:{_IN_HEAD}.)*(?<![=,(] )\{{\s*$": _BLOCKS,
    r"[=(,]\s*\[(?![^\]]*\]\s*=)": "A list is written in braces: '{ 1, 2, 3 }'.",
    r"(?:^|[{,])\s*(?:\w+|\"\s*\")\s*:(?:\s|[\d\"])": "A table's keys are set with '=': '{ name = value }'.",
    r"\b(\w+):(\w+)\b(?!\s*[({\"])": r"A colon is only for calling a method. Write '\1.\2'.",
    r"\s(?://|#\s)": _COMMENT,
}
# By a pattern for Lua's message.
_RUNTIME = {
    r"attempt to add a .*'string'": _JOIN,
    r"(?:global|field|method) '(?:len|length|size)'": _LENGTH,
    r"(?:field|method) '(?:push|append)'": _APPEND,
    r"attempt to call a table value \(for iterator": _PAIRS,
    r"global 'range'": _COUNT,
    r"global '(?:str|String)'|(?:field|method) 'toString'": "Lua's word is 'tostring'.",
    r"global '(?:int|float|parseInt|parseFloat|Number)'": "Use 'tonumber', or 'math.floor'.",
    r"global '(abs|min|max|floor|ceil|sqrt|random)'": r"Write 'math.\1'.",
    r"global '(?:console|printf|alert)'": "'print' writes to the log file, and 'game.say' to the player.",
    r"global '(player|area|state|turn|say)'": r"Write 'game.\1'.",
    r"global 'unpack'": "Lua 5.4 calls it 'table.unpack'.",
    r"global '(?:this|self)'": "A hook is given its thing as its first parameter, which has to be named.",
    r"\(local 'self'\)": "Was a method called with a dot in place of the colon?",
}
_ABSENT = re.compile(
    r"a nil value \(global "
    r"'(io|os|debug|coroutine|load|loadstring|loadfile|dofile|collectgarbage|[gs]etfenv)'"
)
_GLOBALS = ("game", "math", "string", "table", "ipairs", "pairs", "print", "require", "tonumber", "tostring")


def _first(advice_by_pattern: dict[str, str], text: str) -> str:
    for pattern, advice in advice_by_pattern.items():
        if found := re.search(pattern, text):
            return found.expand(advice)
    return ""


def with_advice(message: str, text: LuaText, line: int) -> str:
    """`line` is the one of `text` at which Lua gave the message."""
    if absent := _ABSENT.search(message):
        return f"{message}: scripts have no '{absent[1]}'"
    if re.match(r"attempt to|bad argument|calling '", message):
        advice = _for_failure(message, text.line(line)[:500])
    else:
        advice = _for_syntax(message, text, line) if re.search(r" near ('.*'|<eof>)$", message) else ""
    return f"{message}. {advice}" if advice else message


def _for_syntax(message: str, text: LuaText, line: int) -> str:
    if advice := _first(_SYNTAX, text.line(line)[:500]):
        return advice
    # Lua often reads on for a while before it knows that something is wrong.
    earlier = [code for code in text.code.split("\n")[: line - 1] if code.strip()]
    for code in earlier[:-4:-1]:
        if advice := _first(_SYNTAX, code[:500]):
            return advice
    if re.match(r"'(?:end|\})' expected|unexpected symbol near '\}'", message):
        for number, _ in text.find(r"\belse +if\b"):
            return f"The 'else if' in line {number} needs an 'end' of its own. Write 'elseif'."
    return ""


def _for_failure(message: str, code: str) -> str:
    if call := re.search(r"\b(math|string|table|utf8):(\w+)", code):
        return f"Call {call[1]}.{call[2]} with a dot, not a colon."
    name = re.search(r"a nil value \(global '(\w+)'", message)
    if name and re.search(rf"//\s*{name[1]}\s*$", code) and "arithmetic" in message:
        return f"'//' divides. {_COMMENT}"
    method = re.match(r"bad argument #\d to '(\w+)'", message)
    if method and re.search(rf"(?<!string)(?<!table)(?<!math)(?<!utf8)\.{method[1]}\s*\(", code):
        return f"Call {method[1]} on text with a colon, not a dot."
    return _first(_RUNTIME, message) or (
        suggestion(name[1], set(_GLOBALS) - {name[1]}).strip() if name else ""
    )
