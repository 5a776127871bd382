"""The club's site, as a visitor with a phone finds it."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

MEASURE = """
const shown = [...document.body.querySelectorAll("*")].filter(e => e.offsetParent &&
    [...e.childNodes].some(n => n.nodeType === 3 && n.data.trim()));
return {width: document.documentElement.scrollWidth,
        smallest: Math.min(...shown.map(e => parseFloat(getComputedStyle(e).fontSize))),
        links: [...document.links].map(link => link.href),
        pictures: [...document.images].map(image => image.src).filter(src => src[0] !== "d"),
        words: document.body.innerText}"""


def files_of(site):
    return [path for path in site.rglob("*") if path.is_file()]


def walk(browser, site):
    """Follows every link from index.html, and returns each page's words by its path. Each must
    fit the screen and be readable, and between them they must lead to every page."""
    pages, waiting = {}, [site / "index.html"]
    while waiting:
        path = waiting.pop()
        assert path.is_file(), path
        name = str(path.relative_to(site))
        if name in pages or path.suffix != ".html":
            continue
        browser.get(path.as_uri())
        page = browser.execute_script(MEASURE)
        assert page["width"] <= 390 and page["smallest"] >= 14, name
        pages[name] = page["words"]
        waiting += [Path(unquote(urlsplit(link).path)) for link in page["links"] + page["pictures"]]
    assert set(pages) == {str(path.relative_to(site)) for path in site.rglob("*.html")}
    return pages
