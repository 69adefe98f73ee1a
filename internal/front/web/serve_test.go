package web_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"pocketarcade/internal/front/web"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
)

var program = web.Program{Wasm: bytes.Repeat([]byte("wasm"), 999), Runtime: []byte("// runtime")}

func serve(
	t *testing.T,
	program web.Program,
) (get func(path string, headers ...string) *httptest.ResponseRecorder, assets string) {
	site, err := web.NewSite(program, nil)
	if err != nil {
		t.Fatal(err)
	}
	handler := site.Handler(t.TempDir(), "")
	get = func(path string, headers ...string) *httptest.ResponseRecorder {
		request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		for i := 0; i < len(headers); i += 2 {
			request.Header.Set(headers[i], headers[i+1])
		}
		handler.ServeHTTP(reply, request)
		return reply
	}
	return get, "/" + regexp.MustCompile(`assets/\w+/`).FindString(get("/").Body.String())
}

func TestEachBrowserGetsTheBestEncodingItAccepts(t *testing.T) {
	get, assets := serve(t, program)
	for accept, want := range map[string]string{"gzip, deflate, br": "br", "gzip, deflate": "gzip", "br; q=0, GZIP;q=0.5": "gzip", "": ""} {
		reply := get(assets+"arcade.wasm", "Accept-Encoding", accept)
		var body io.Reader = reply.Body
		switch want {
		case "br":
			body = brotli.NewReader(body)
		case "gzip":
			body, _ = gzip.NewReader(body)
		}
		data, _ := io.ReadAll(body)
		h := reply.Header()
		if h.Get("Content-Encoding") != want || h.Get("Content-Type") != "application/wasm" ||
			h.Get("Vary") != "Accept-Encoding" ||
			!bytes.Equal(data, program.Wasm) {
			t.Errorf("%q got %v", accept, h)
		}
	}
}

func TestAssetsAreCachedForEverAndThePageIsChecked(t *testing.T) {
	get, assets := serve(t, program)
	if got := get(assets + "main.js").Header().Get("Cache-Control"); !strings.Contains(got, "immutable") {
		t.Errorf("a script has %q", got)
	}
	page := get("/").Header()
	if page.Get("Cache-Control") != "no-cache" ||
		get("/", "If-None-Match", page.Get("ETag")).Code != http.StatusNotModified {
		t.Errorf("the page has %v", page)
	}

	get, next := serve(t, web.Program{Wasm: []byte("a newer build")})
	if next == assets || get("/", "If-None-Match", page.Get("ETag")).Code != http.StatusOK ||
		get(assets+"main.js").Code != http.StatusNotFound {
		t.Error("a newer build can be mixed up with the last")
	}
}

func TestALargeFileIsServedAtOnceAndThenGetsSmaller(t *testing.T) {
	var large []byte
	for i := range 30_000 {
		large = fmt.Appendf(large, "line %d\n", i*i%1000)
	}
	large = append(large, large...)
	site, cache := web.Site{"index.html": []byte("page"), "assets/1/arcade.wasm": large}, t.TempDir()
	get := func(handler http.Handler, path, accept string, headers ...string) *httptest.ResponseRecorder {
		request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accept)
		for i := 0; i < len(headers); i += 2 {
			request.Header.Set(headers[i], headers[i+1])
		}
		handler.ServeHTTP(reply, request)
		return reply
	}
	const wasm = "/assets/1/arcade.wasm"
	handler := site.Handler(cache, "")
	quick, page := get(handler, wasm, "gzip, br"), get(handler, "/", "gzip, br")
	unpacked := must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(quick.Body.Bytes())))(t)))(t)
	if !bytes.Equal(unpacked, large) {
		t.Error("the first form is not the file")
	}

	handler.CompressFully()
	resumed := get(handler, wasm, "gzip", "Range", "bytes=100-", "If-Range", quick.Header().Get("ETag"))
	if resumed.Code != http.StatusOK || resumed.Body.Len() >= quick.Body.Len() {
		t.Errorf("resuming %d bytes gives %d with %d", quick.Body.Len(), resumed.Code, resumed.Body.Len())
	}
	if get(handler, "/", "gzip, br", "If-None-Match", page.Header().Get("ETag")).Code != http.StatusNotModified {
		t.Error("the page has changed")
	}
	for _, full := range []http.Handler{handler, site.Handler(cache, "")} {
		if !bytes.Equal(must.Get(io.ReadAll(brotli.NewReader(get(full, wasm, "gzip, br").Body)))(t), large) {
			t.Error("the last form is not the file")
		}
	}
}

func TestTheManifestHasItsDescriptionInEveryLanguage(t *testing.T) {
	get, _ := serve(t, program)
	var manifest struct {
		Description string
		Localized   map[string]string `json:"description_localized"`
	}
	must.Do(t, json.Unmarshal(get("/manifest.webmanifest").Body.Bytes(), &manifest))
	for _, listed := range msg.Languages() {
		text := manifest.Localized[listed.Code]
		if text == "" || (text == manifest.Description) != (listed.Code == msg.EnglishCode) {
			t.Errorf("in %s it is %q", listed.Name, text)
		}
	}
}
