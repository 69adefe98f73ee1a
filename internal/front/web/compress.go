package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

// worthCaching is the size above which compressing takes seconds.
const worthCaching = 256 << 10

// encodings are in the order of preference. Browsers offer brotli only over HTTPS
// and to localhost, so a home network gets gzip.
var encodings = [...]encoding{
	{
		name: "br",
		pack: func(w io.Writer) io.WriteCloser {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 23})
		},
		unpack: func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	},
	{
		name: "gzip",
		pack: func(w io.Writer) io.WriteCloser {
			writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // fails only for an unknown level
			return writer
		},
		unpack: func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	},
}

type encoding struct {
	name   string
	pack   func(io.Writer) io.WriteCloser
	unpack func(io.Reader) (io.Reader, error)
}

func (e encoding) fileName(asset string) string { return path.Base(asset) + "." + e.name }

// encode reuses the copy in the bundle or the cache, if that unpacks to this very data.
func (e encoding) encode(name string, data []byte, cacheDir string) []byte {
	for _, kept := range []fs.FS{bundle, os.DirFS(cacheDir)} {
		if kept == nil {
			continue
		}
		if packed, err := fs.ReadFile(kept, e.fileName(name)); err == nil && e.unpacksTo(packed, data) {
			return packed
		}
	}
	var packed bytes.Buffer // which cannot fail
	writer := e.pack(&packed)
	_, _ = writer.Write(data)
	_ = writer.Close()
	if len(data) > worthCaching && os.MkdirAll(cacheDir, 0o700) == nil {
		_ = os.WriteFile(filepath.Join(cacheDir, e.fileName(name)), packed.Bytes(), 0o600) // without it the next start only does this again
	}
	return packed.Bytes()
}

func (e encoding) unpacksTo(packed, data []byte) bool {
	reader, err := e.unpack(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	plain, err := io.ReadAll(io.LimitReader(reader, int64(len(data))+1))
	return err == nil && bytes.Equal(plain, data)
}

// asset is one file in each encoding.
type asset struct {
	fingerprint string
	plain       []byte
	packed      [len(encodings)][]byte
}

func (s Site) compress(cacheDir string) map[string]*asset {
	assets := make(map[string]*asset, len(s))
	var compressing sync.WaitGroup
	for name, data := range s {
		a := &asset{fingerprint: fingerprint(data), plain: data}
		assets[name] = a
		if kind := path.Ext(name); kind == ".woff2" || kind == ".png" { // compressed already
			continue
		}
		for i, e := range encodings {
			compressing.Go(func() { a.packed[i] = e.encode(name, data, cacheDir) })
		}
	}
	compressing.Wait()
	return assets
}

// best returns the smallest encoding that an Accept-Encoding header allows.
func (a *asset) best(acceptEncoding string) (encoding string, body []byte) {
	for i, e := range encodings {
		if a.packed[i] != nil && accepts(acceptEncoding, e.name) {
			return e.name, a.packed[i]
		}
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
