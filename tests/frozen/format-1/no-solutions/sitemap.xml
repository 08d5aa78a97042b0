<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.org/defis/defis/a-1.html</loc></url>
<url><loc>https://example.org/defis/defis/a-2.html</loc></url>
<url><loc>https://example.org/defis/defis/b.html</loc></url>
<url><loc>https://example.org/defis/index.html</loc></url>
</urlset>
