"Fail if a page of the built site points to a file or an anchor that the site lacks."

import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    "The anchors and links of one HTML file."

    def __init__(self, path: Path):
        super().__init__()
        self.anchors: set[str | None] = set()
        self.links: set[str] = set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.anchors.update(value for name, value in attrs if name == "id")
        self.links.update(value for name, value in attrs if name in ("href", "src") and value)


def dead_links(site: Path) -> list[str]:
    pages = {path: Page(path) for path in site.glob("*.html")}
    dead = [] if pages else [f"{site} has no pages"]
    for path, page in sorted(pages.items()):
        for link in sorted(page.links):
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            target = site / unquote(url.path).lstrip("/") if url.path else path
            missing_anchor = url.fragment and target in pages and unquote(url.fragment) not in pages[target].anchors
            if not target.exists() or missing_anchor:
                dead.append(f"{path.name}: dead link to {link}")
    return dead


if __name__ == "__main__":
    sys.exit("\n".join(dead_links(Path(sys.argv[1]))) or None)
