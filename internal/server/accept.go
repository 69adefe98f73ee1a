package server

import (
	"mime"
	"net/http"
	"strconv"
	"strings"
)

// wantsPage follows Rails: HTML, unless a suffix or the Accept header asks for JSON.
// Of two types that are wanted equally, the first wins.
func wantsPage(r *http.Request) bool {
	if strings.HasSuffix(r.URL.Path, jsonSuffix) {
		return false
	}
	data := preferenceFor(r, "application/json")
	page := preferenceFor(r, "text/html")
	if data.quality > 0 && data.quality == page.quality {
		return page.position < data.position
	}
	return page.quality >= data.quality
}

// preference is how much an Accept header wants a type, and where it names it.
type preference struct {
	quality  float64
	position int
}

func preferenceFor(r *http.Request, wanted string) preference {
	for position, offer := range headerList(r, "Accept") {
		name, parameters, _ := mime.ParseMediaType(offer)
		if name != wanted {
			continue
		}
		quality, err := strconv.ParseFloat(parameters["q"], 64)
		if err != nil {
			quality = 1
		}
		return preference{quality: quality, position: position}
	}
	return preference{}
}
