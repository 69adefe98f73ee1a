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
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: 10, LGWin: 23}) // 11 takes twice as long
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

// encode reuses the copy in a file, if that unpacks to this very data.
func (e encoding) encode(data []byte, cached string) []byte {
	if packed, err := os.ReadFile(cached); err == nil && e.unpacksTo(packed, data) {
		return packed
	}
	var packed bytes.Buffer // which cannot fail
	writer := e.pack(&packed)
	_, _ = writer.Write(data)
	_ = writer.Close()
	if len(data) > worthCaching && os.MkdirAll(filepath.Dir(cached), 0o700) == nil {
		_ = os.WriteFile(cached, packed.Bytes(), 0o600) // without it the next start only does this again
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

// newAsset has work do the compressing.
func newAsset(name string, data []byte, cacheDir string, work func(func())) *asset {
	a := &asset{fingerprint: fingerprint(data), plain: data}
	if path.Ext(name) == ".woff2" { // compressed already
		return a
	}
	for i, e := range encodings {
		work(func() { a.packed[i] = e.encode(data, filepath.Join(cacheDir, path.Base(name)+"."+e.name)) })
	}
	return a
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
