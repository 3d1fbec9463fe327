"""The call into WeasyPrint's layout, which also keeps the computed styles for the fit check."""

from collections.abc import Mapping
from typing import Any

from weasyprint import DEFAULT_OPTIONS, HTML, Document
from weasyprint.css.counters import CounterStyle

from publisher.render.weasy.fetcher import BASE_URL, AssetFetcher
from publisher.render.weasy.fonts import FontSet
from publisher.render.weasy.line_breaks import mend_line_breaks

mend_line_breaks()


class _Rendering(Document):  # type: ignore[misc]
    @classmethod
    def _build_layout_context(cls, html: Any, *rest: Any) -> Any:
        context = super()._build_layout_context(html, *rest)
        html.style_for = context.style_for
        return context


def render(
    html: str,
    sheets: list[Any],
    fonts: FontSet,
    counter_styles: Mapping[str, object],
    fetcher: AssetFetcher,
    options: Mapping[str, object],
) -> tuple[Any, Any, Any]:
    """The pages, the parsed HTML and its styles."""
    page = HTML(string=html, base_url=BASE_URL, url_fetcher=fetcher)
    all_options = {**DEFAULT_OPTIONS, **options, "stylesheets": sheets}
    rendering = _Rendering._render(page, fonts, CounterStyle(counter_styles), None, all_options)
    return rendering, page.etree_element, page.style_for
