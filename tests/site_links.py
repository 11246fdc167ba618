"""Following every link of a built website, as the tests of the book and of a run's pages do."""

import html
import re
from functools import cache
from urllib.parse import unquote, urlsplit


def dead_links(site):
    """Each page with each of its links, pictures and scripts that leads to no file, or to no anchor in that file."""

    @cache
    def attributes(page, names):
        tags = " ".join(re.findall(r"<\w[^>]*>", page.read_text(encoding="utf-8")))
        return {html.unescape(value) for value in re.findall(rf'\s(?:{names})="([^"]*)"', tags)}

    def is_dead(page, address):
        target = (page.parent / unquote(address.path)).resolve() if address.path else page
        if not (target.is_file() and target.is_relative_to(site.resolve())):
            return True
        return bool(address.fragment) and unquote(address.fragment) not in attributes(target, "id")

    return sorted(
        (page.relative_to(site.resolve()).as_posix(), link)
        for page in site.resolve().rglob("*.html")
        for link in attributes(page, "href|src")
        if not urlsplit(link).scheme and is_dead(page, urlsplit(link))
    )
