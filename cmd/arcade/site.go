package main

import (
	"context"
	"net/http"
	"time"

	"pocketarcade/internal/front/web"
	"pocketarcade/internal/games"
)

// site is the browser version, which may still be being built.
type site struct {
	// ready is closed once either handler or err is set.
	ready   chan struct{}
	handler http.Handler
	err     error
}

func buildSite(ctx context.Context, namedURL string) *site {
	s := &site{ready: make(chan struct{})}
	go func() {
		defer close(s.ready)
		slow := time.AfterFunc(3*time.Second, func() {
			say("building the browser version, which takes a minute or two the first time")
		})
		defer slow.Stop()
		files, err := web.Load(ctx, games.All)
		if err != nil {
			s.err = err
			return
		}
		s.handler = files.WithScores().Handler(web.CacheDir(), namedURL)
	}()
	return s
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
