package web

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/adrg/xdg"
)

// contentTypes does not depend on the system's table, which may lack wasm.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
	".wasm":        "application/wasm",
	".woff2":       "font/woff2",
}

// contentPolicy lets the page load and contact nothing but its own server. Safari 15 and
// Chrome before 97 do not know 'wasm-unsafe-eval', and compile WebAssembly only under
// 'unsafe-eval'. The linter sees that no script evaluates text.
const contentPolicy = "default-src 'self'; script-src 'self' 'unsafe-eval'; " +
	"object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// CacheDir is the usual place for compressed copies.
func CacheDir() string { return filepath.Join(xdg.CacheHome, "pocket-arcade") }

// Handler serves the site, compressed and cacheable. Compressing a new build
// takes a while, so the results are kept in cacheDir, if it can be written.
// The page may contact its own server at otherAddress too, unless that is "".
func (s Site) Handler(cacheDir, otherAddress string) http.Handler {
	policy := contentPolicy
	if otherAddress != "" {
		policy += "; connect-src 'self' " + otherAddress
	}
	assets := s.compress(cacheDir)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexPath)
		found := assets[name]
		if found == nil {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
		header.Set("Content-Security-Policy", policy)
		if slices.Contains(unversioned, name) {
			header.Set("Cache-Control", "no-cache")
		}
		encoding, body := found.best(r.Header.Get("Accept-Encoding"))
		if encoding != "" {
			header.Set("Content-Encoding", encoding)
			// ServeContent leaves this out for an encoded body, and corrects it for a range.
			header.Set("Content-Length", strconv.Itoa(len(body)))
		}
		header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Vary", "Accept-Encoding")
		header.Set("ETag", `"`+found.fingerprint+encoding+`"`)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	})
}
