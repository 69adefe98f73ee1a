package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/andybalholm/brotli"
)

// slowToCompress is the size above which the best brotli takes seconds.
const slowToCompress = 256 << 10

// asset is one file in each encoding. Browsers offer brotli only over HTTPS and
// to localhost, so a home network gets gzip.
type asset struct {
	fingerprint string
	plain, gzip []byte
	brotli      atomic.Pointer[[]byte] // nil until it is ready
}

func newAsset(name string, data []byte, cacheDir string) *asset {
	a := &asset{fingerprint: fingerprint(data), plain: data}
	if path.Ext(name) == ".woff2" { // compressed already
		return a
	}
	a.gzip = compress(data, func(w io.Writer) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // fails only for an unknown level
		return writer
	})
	cached := filepath.Join(cacheDir, path.Base(name)+".br")
	switch {
	case len(data) < slowToCompress:
		a.makeBrotli()
	case !a.loadBrotli(cached):
		go func() {
			if packed := a.makeBrotli(); os.MkdirAll(cacheDir, 0o700) == nil {
				_ = os.WriteFile(cached, packed, 0o600) // without it the next start only does this again
			}
		}()
	}
	return a
}

func (a *asset) makeBrotli() []byte {
	packed := compress(a.plain, func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, brotli.BestCompression) })
	a.brotli.Store(&packed)
	return packed
}

// loadBrotli uses a cached copy if it unpacks to this very file.
func (a *asset) loadBrotli(cached string) bool {
	packed, err := os.ReadFile(cached)
	if err != nil {
		return false
	}
	plain, err := io.ReadAll(io.LimitReader(brotli.NewReader(bytes.NewReader(packed)), int64(len(a.plain))+1))
	if err != nil || !bytes.Equal(plain, a.plain) {
		return false
	}
	a.brotli.Store(&packed)
	return true
}

// compress writes to memory, which cannot fail.
func compress(data []byte, open func(io.Writer) io.WriteCloser) []byte {
	var out bytes.Buffer
	writer := open(&out)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

// best returns the smallest encoding that an Accept-Encoding header allows.
func (a *asset) best(acceptEncoding string) (encoding string, body []byte) {
	if packed := a.brotli.Load(); packed != nil && accepts(acceptEncoding, "br") {
		return "br", *packed
	}
	if a.gzip != nil && accepts(acceptEncoding, "gzip") {
		return "gzip", a.gzip
	}
	return "", a.plain
}

func accepts(header, encoding string) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(header, " ", ""), ",") {
		if name, weight, weighted := strings.Cut(offer, ";q="); strings.EqualFold(name, encoding) {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
