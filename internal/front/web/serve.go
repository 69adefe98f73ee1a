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
	"sync"
	"time"

	"github.com/adrg/xdg"
)

// contentTypes does not depend on the system's table, which may lack wasm.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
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

// Handler serves a site, compressed and cacheable.
type Handler struct {
	// files are each prepared when they are first wanted.
	files map[string]func() *file
	// large names the files that are too slow to compress fully while a browser waits.
	large    []string
	policy   string
	cacheDir string
}

// Handler is ready in a moment. A large file that has no fully compressed copy in the bundle or in cacheDir
// is served lightly compressed, until [Handler.CompressFully] has got to it.
//
// The page may contact its own server at otherAddress too, unless that is "".
func (s Site) Handler(cacheDir, otherAddress string) *Handler {
	h := &Handler{files: map[string]func() *file{}, policy: contentPolicy + "; connect-src 'self'", cacheDir: cacheDir}
	if otherAddress != "" {
		h.policy += " " + otherAddress
	}
	for name, data := range s {
		h.files[name] = sync.OnceValue(func() *file { return newFile(name, data, cacheDir) })
		if len(data) > largeFile {
			h.large = append(h.large, name)
		}
	}
	slices.Sort(h.large)
	return h
}

// CompressFully may take minutes. It uses one processor, so that serving can go on, and each result is
// served as soon as it is made. The results are kept in the cache, if that can be written.
func (h *Handler) CompressFully() {
	for _, e := range fullEncodings {
		for _, name := range h.large {
			f := h.files[name]()
			if slices.Contains(f.owed, e.name) {
				f.set(e, e.findOrMakeCopy(name, f.plain.body, h.cacheDir))
			}
		}
	}
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexPath)
	prepared, found := h.files[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	// Before 15.4, Safari does not count the page's own WebSocket as 'self'.
	header.Set("Content-Security-Policy", h.policy+" ws://"+r.Host+" wss://"+r.Host)
	if slices.Contains(unversioned, name) {
		header.Set("Cache-Control", "no-cache")
	}
	chosen := prepared().best(r.Header.Get("Accept-Encoding"))
	if chosen.encoding != "" {
		header.Set("Content-Encoding", chosen.encoding)
		// ServeContent leaves this out for an encoded body, and corrects it for a range.
		header.Set("Content-Length", strconv.Itoa(len(chosen.body)))
	}
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", chosen.tag)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(chosen.body))
}
