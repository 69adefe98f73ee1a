package main

import (
	"fmt"
	"net/http"
	"strings"

	"pocketarcade/internal/msg"
)

// language is the value of --language. It may name a region too, as in "pt-BR".
type language string

// code is "" if no language was given.
func (l language) code() string { return msg.Match(string(l)) }

// Validate is called by the parser of the command line.
func (l language) Validate() error {
	if l == "" || l.code() != "" {
		return nil
	}
	var codes []string
	for _, listed := range msg.Languages() {
		codes = append(codes, listed.Code)
	}
	return fmt.Errorf("%q is not one of %s", string(l), strings.Join(codes, ", "))
}

// imposeOn has a server answer in the language, if one was given, whichever a browser asks for.
func (l language) imposeOn(server http.Handler) http.Handler {
	if l == "" {
		return server
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Accept-Language", l.code())
		server.ServeHTTP(w, r)
	})
}
