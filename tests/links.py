"""The links in a page's own part, without the menu."""

import html
import re

from django.utils.html import strip_tags


def links(page):
    main = page.text.partition("<main")[2]
    return {
        strip_tags(text): html.unescape(to)
        for to, text in re.findall(r'<a [^>]*?href="(/.*?)".*?>(.*?)</a>', main)
    }


def addresses(page):
    return {
        html.unescape(to).partition("#")[0]
        for to in re.findall(r'href="(/.*?)"', page.text.partition("<main")[2])
    }
