package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/andybalholm/brotli"
)

// largeFile is the size above which compressing a file fully takes seconds.
const largeFile = 256 << 10

// encoding is one way of compressing. Its name is the one that HTTP uses.
type encoding struct {
	name      string
	newWriter func(io.Writer) io.WriteCloser
	newReader func(io.Reader) (io.Reader, error)
}

var (
	bestBrotli = brotliAt(brotli.BestCompression)
	bestGzip   = gzipAt(gzip.BestCompression)
	quickGzip  = gzipAt(gzip.BestSpeed)

	// fullEncodings are those of a fully compressed file, the quicker first. Browsers accept brotli only
	// over HTTPS and from localhost, so a home network gets gzip.
	fullEncodings = []encoding{bestGzip, bestBrotli}
)

func brotliAt(quality int) encoding {
	return encoding{
		name: "br",
		newWriter: func(w io.Writer) io.WriteCloser {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: 23})
		},
		newReader: func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	}
}

func gzipAt(level int) encoding {
	return encoding{
		name: "gzip",
		newWriter: func(w io.Writer) io.WriteCloser {
			writer, _ := gzip.NewWriterLevel(w, level) // This fails only for an unknown level.
			return writer
		},
		newReader: func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	}
}

func (e encoding) fileName(name string) string { return path.Base(name) + "." + e.name }

func (e encoding) compress(data []byte) []byte {
	var packed bytes.Buffer // Writing to a buffer cannot fail.
	writer := e.newWriter(&packed)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}

// findCopy returns a file's compressed copy from the bundle or the cache, or nil if neither has one of this very data.
func (e encoding) findCopy(name string, data []byte, cacheDir string) []byte {
	for _, folder := range []fs.FS{bundle, os.DirFS(cacheDir)} {
		if folder == nil {
			continue
		}
		packed, err := fs.ReadFile(folder, e.fileName(name))
		if err == nil && e.unpacksTo(packed, data) {
			return packed
		}
	}
	return nil
}

// findOrMakeCopy compresses a large file unless that has been done, and keeps the result in the cache.
func (e encoding) findOrMakeCopy(name string, data []byte, cacheDir string) []byte {
	packed := e.findCopy(name, data, cacheDir)
	if packed != nil {
		return packed
	}
	packed = e.suitedTo(name).compress(data)
	// If the cache cannot be written, the next start only does this again.
	_ = os.MkdirAll(cacheDir, 0o700)
	_ = os.WriteFile(filepath.Join(cacheDir, e.fileName(name)), packed, 0o600)
	return packed
}

// suitedTo returns the encoding at the level that a file deserves. The worker programs are large and seldom
// fetched, and the best level would take minutes to save a little of them.
func (e encoding) suitedTo(name string) encoding {
	switch {
	case !isWorkerProgram(path.Base(name)):
		return e
	case e.name == bestBrotli.name:
		return brotliAt(brotli.DefaultCompression)
	default:
		return gzipAt(gzip.DefaultCompression)
	}
}

func (e encoding) unpacksTo(packed, data []byte) bool {
	reader, err := e.newReader(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	plain, err := io.ReadAll(io.LimitReader(reader, int64(len(data))+1))
	return err == nil && bytes.Equal(plain, data)
}
