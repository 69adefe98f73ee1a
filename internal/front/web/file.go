package web

import (
	"path"
	"strconv"
	"strings"
	"sync"
)

// form is a file's bytes in one encoding, or in none. Its tag follows from those very bytes, so a
// download that is resumed never joins parts of two forms.
type form struct {
	encoding string
	body     []byte
	tag      string
}

func newForm(encoding string, body []byte) form {
	return form{encoding: encoding, body: body, tag: `"` + fingerprint(body) + `"`}
}

// file is one file of the site, in each form that is ready.
type file struct {
	name  string
	plain form
	// owed names the encodings that were too slow to make at the start.
	owed []string

	mu     sync.Mutex
	packed map[string]form // by encoding
}

// newFile makes the forms that take no more than a moment.
func newFile(name string, data []byte, cacheDir string) *file {
	f := &file{name: name, plain: newForm("", data), packed: map[string]form{}}
	kind := path.Ext(f.name)
	if kind == ".woff2" || kind == ".png" { // These are compressed already.
		return f
	}
	for _, e := range fullEncodings {
		if len(data) <= largeFile {
			f.set(e, e.compress(data))
			continue
		}
		packed := e.findCopy(f.name, data, cacheDir)
		if packed == nil {
			f.owed = append(f.owed, e.name)
		} else {
			f.set(e, packed)
		}
	}
	if _, ok := f.packed[quickGzip.name]; !ok {
		f.set(quickGzip, quickGzip.compress(data))
	}
	return f
}

func (f *file) set(e encoding, body []byte) {
	added := newForm(e.name, body)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.packed[e.name] = added
}

// best returns the smallest form that is ready and that an Accept-Encoding header allows.
func (f *file) best(acceptEncoding string) form {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, name := range []string{bestBrotli.name, bestGzip.name} {
		packed, ok := f.packed[name]
		if ok && accepts(acceptEncoding, name) {
			return packed
		}
	}
	return f.plain
}

func accepts(header, encoding string) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(header, " ", ""), ",") {
		name, weight, isWeighted := strings.Cut(offer, ";q=")
		if strings.EqualFold(name, encoding) {
			quality, _ := strconv.ParseFloat(weight, 64)
			return !isWeighted || quality > 0
		}
	}
	return false
}
