package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"time"

	"pocketarcade/internal/front/web"
	"pocketarcade/internal/games"
	"pocketarcade/internal/server"
)

const (
	// quickCompressionVariable, if set, has the server do without the slow compression.
	quickCompressionVariable = "ARCADE_QUICK_COMPRESSION"
	progressInterval         = 5 * time.Second
)

// site is the browser version, which may still be being built.
type site struct {
	// ready is closed once either handler or err is set.
	ready   chan struct{}
	handler *web.Handler
	err     error
}

// buildSite returns at once. In the background it builds the site, and then compresses it while it is served.
func buildSite(ctx context.Context, config server.Config) *site {
	s := &site{ready: make(chan struct{})}
	go s.showProgress()
	go func() {
		files, err := web.Load(ctx, games.All)
		if err != nil {
			s.err = err
			close(s.ready)
			return
		}
		s.handler = files.WithScores().Handler(web.CacheDir(), config.NamedURL)
		close(s.ready)
		if os.Getenv(quickCompressionVariable) == "" {
			s.handler.CompressFully()
			config.Log.Debug("the browser version is fully compressed")
		}
	}()
	return s
}

// showProgress says nothing unless the site has to be compiled, and that takes more than a moment.
func (s *site) showProgress() {
	if web.IsBundled() {
		return
	}
	began := time.Now()
	select {
	case <-s.ready:
		return
	case <-time.After(time.Second):
		say("compiling the browser version, which takes longest the first time")
	}
	for {
		select {
		case <-s.ready:
			return
		case <-time.After(progressInterval):
			say(fmt.Sprintf("still compiling, after %v", time.Since(began).Round(time.Second)))
		}
	}
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	select {
	case <-r.Context().Done():
		w.Header().Set("Refresh", "2")
		w.Header().Set("Retry-After", "2")
		const message = "Pocket Arcade is still being built. This page will load by itself."
		http.Error(w, message, http.StatusServiceUnavailable)
	case <-s.ready:
		switch {
		case s.err == nil:
			s.handler.ServeHTTP(w, r)
		case r.URL.Path == "/":
			// The address is relative, because a proxy may serve the arcade under a path.
			w.Header().Set("Location", "high_scores")
			w.WriteHeader(http.StatusFound)
		default:
			http.NotFound(w, r)
		}
	}
}
