"""A club's whole copy of an earlier release's template, brought up to date as it is read. No line moves."""

_REPLACED = {
    'id="{{ id }}" data-tight="0"': 'id="{{ id }}" data-tight="{{ tight[id] }}"',
    'id="sheet" data-tight="0"': 'id="sheet" data-tight="{{ tight.sheet }}"',
    '</div>\n<div class="back unmarked">': '</div>\n<!--back-cover--><div class="back unmarked">',
    "without_links(": "(",
    '{% else %}<img src="{{ block.address }}"': '{% elif block.address %}<img src="{{ block.address }}"',
}
_FACING_PAGES = {
    "blocks %}\n{% for half in halves %}": "blocks %}\n{% for first, last in spreads %}{% for half in halves %}",
    "in half.blocks %}\n<!--block-->": "in half.blocks[first:last] %}\n",
    '{{ loop.index0 }}">{% if block.leads %}<!--leads-->{% endif %}': '{{ first + loop.index0 }}">',
    '<!--block--><div id="block-': '{% if last == half.blocks | length %}<div id="block-',
    "</div>\n{% endfor %}\n<!--run-->": "{% endif %}</div>\n{% endfor %}\n{% endfor %}",
}
"""These make sense only together."""


def upgraded(template: str) -> str:
    for old, new in (_REPLACED | (_FACING_PAGES if all(old in template for old in _FACING_PAGES) else {})).items():
        template = template.replace(old, new)
    return template
