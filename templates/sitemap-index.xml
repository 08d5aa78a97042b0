<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for page in pages %}<sitemap><loc>{{ book.url }}{{ page }}</loc></sitemap>
{% endfor %}</sitemapindex>
