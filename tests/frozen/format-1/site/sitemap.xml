<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.org/defis/corriges/a-1.html</loc></url>
<url><loc>https://example.org/defis/corriges/a-2.html</loc></url>
<url><loc>https://example.org/defis/corriges/b.html</loc></url>
<url><loc>https://example.org/defis/defis/a-1.html</loc></url>
<url><loc>https://example.org/defis/defis/a-2.html</loc></url>
<url><loc>https://example.org/defis/defis/b.html</loc></url>
<url><loc>https://example.org/defis/index.html</loc></url>
<url><loc>https://example.org/defis/jeux/nim.html</loc></url>
<url><loc>https://example.org/defis/lecons/misere.html</loc></url>
<url><loc>https://example.org/defis/lecons/nim.html</loc></url>
<url><loc>https://example.org/defis/lecons/positions.html</loc></url>
<url><loc>https://example.org/defis/lecons/symetrie.html</loc></url>
</urlset>
