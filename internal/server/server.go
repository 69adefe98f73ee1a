// Package server is the high-score server's HTTP interface. openapi.json
// describes it, and docs/server.md is its manual.
package server

import (
	"context"
	"crypto/x509"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/memo"
	"pocketarcade/internal/online"
	"pocketarcade/internal/server/backups"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/owner"
	"pocketarcade/internal/server/pages"
	"pocketarcade/internal/server/rooms"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

const (
	// UploadTimeout is how long a client may take to send a request.
	UploadTimeout = time.Minute
	answerTimeout = 30 * time.Second
	// memoryBytes is how much the rules may remember from one run for the next.
	memoryBytes = 32 << 20
)

// Config is what a server is made of. Boards, Games and Log are required.
type Config struct {
	Boards *boards.Boards
	// Games has every game and mode that has boards.
	Games []*game.Listing
	Log   *slog.Logger
	// RoomGames has every game and mode that a room can play.
	RoomGames game.Rulebook
	// PlayerIcon, if set, returns the icon of a player who has chosen the one with a name, or none.
	PlayerIcon func(player identity.ID, chosen string) *ui.Sprite
	// Backups, if set, are offered on the owner's pages.
	Backups *backups.Folder
	// Site answers every GET that is not the server's own.
	Site http.Handler

	// PublicURL, if set, is the one address that players use. It does not end in /.
	PublicURL string
	// NamedURL, if set, is the address at the server's multicast DNS name, to which browsers move.
	// Its host must be among HostNames.
	NamedURL string
	// NetworkURL, if set, returns the numeric address that other devices can open just now.
	NetworkURL   func() string
	AllowScripts bool
	// RateLimit is requests a minute from each address, or 0 for any number.
	RateLimit int
	// Proxies are the addresses whose X-Forwarded headers are trusted.
	Proxies []netip.Prefix
	// HostNames are names of this computer that it cannot find out for itself.
	HostNames []string
	// Certificate is the one that is served, if any. Its names are the server's too.
	Certificate *x509.Certificate
	// MetricsToken, if set, opens the metrics to other computers that bear it.
	MetricsToken string
}

type server struct {
	Config
	limiter     *limiter
	codeLimiter *limiter
	replays     *gate
	metrics     *metrics
	otherBodies *semaphore.Weighted
	parcels     *parcels
	rooms       *rooms.Hub
	guesses     *guesses
	// senders has the players whose runs were accepted lately, by the hashes of their tokens.
	senders *memo.Memo[string, boards.Player]
	lists   *memo.Memo[listKey, encodedList]
	// memory is shared by the runs that are verified.
	memory sim.Memory
}

// Handler answers every route.
type Handler struct {
	http.Handler
	rooms *rooms.Hub
}

// Close ends the rooms' WebSockets, which an [http.Server] does not wait for, and stores what they have sent.
func (h Handler) Close() { h.rooms.Close() }

// New returns a handler, which must be closed before its database is.
func New(config Config) Handler {
	s := &server{
		Config:      config,
		limiter:     newLimiter(config.RateLimit),
		codeLimiter: newLimiter(codesPerMinute),
		replays:     newGate(),
		metrics:     newMetrics(),
		otherBodies: semaphore.NewWeighted(maxOtherBytes),
		parcels:     newParcels(),
		guesses:     newGuesses(),
		senders:     memo.New[string, boards.Player](maxSenders),
		lists:       memo.New[listKey, encodedList](maxListBytes),
		memory:      memo.NewMemory(memoryBytes),
	}
	s.rooms = rooms.NewHub(rooms.Config{
		Boards:       s.Boards,
		Games:        s.RoomGames,
		Log:          s.Log,
		AllowScripts: s.AllowScripts,
		Metrics:      s.metrics.registry,
	})
	return Handler{Handler: s.observed(s.routes()), rooms: s.rooms}
}

// resources returns the API, by path.
func (s *server) resources() map[string]resource {
	return map[string]resource{
		"/high_scores":          {http.MethodGet: s.listScores, http.MethodPost: s.createScore},
		"/high_scores/{id}":     {http.MethodGet: s.showScore, http.MethodDelete: s.deleteScore},
		"/high_scores/{id}/run": {http.MethodGet: s.sendRun},
		"/moves":                {http.MethodPost: s.takeParcel},
		"/moves/{id}":           {http.MethodGet: s.sendParcel},
		"/players":              {http.MethodPost: s.limitBodies(s.register)},
		"/players/{id}": {
			http.MethodGet:    s.showPlayer,
			http.MethodPatch:  s.limitBodies(s.renamePlayer),
			http.MethodPut:    s.limitBodies(s.renamePlayer),
			http.MethodDelete: s.deletePlayer,
		},
		"/players/{id}/runs": {http.MethodGet: s.listRuns},
		"/players/{id}/kept": {
			http.MethodGet:    s.forKeptPlayer(s.listKept),
			http.MethodPut:    s.forKeptPlayer(s.startKeeping),
			http.MethodPatch:  s.forKeptPlayer(s.writeKept),
			http.MethodDelete: s.forKeptPlayer(s.stopKeeping),
		},
		"/players/{id}/kept/read": {http.MethodPost: s.forKeptPlayer(s.readKept)},
		"/players/{id}/kept/code": {http.MethodPost: s.forKeptPlayer(s.changeCode)},
		"/recover":                {http.MethodPost: s.limitBodies(s.recoverPlayer)},
		"/recover/device":         {http.MethodGet: s.recoverDevice, http.MethodPut: s.limitBodies(s.rememberDevice)},
		"/server":                 {http.MethodGet: s.describe},
	}
}

func (s *server) routes() *http.ServeMux {
	mux := http.NewServeMux()
	resources := s.resources()
	maps.Copy(resources, s.roomResources())
	for path, resource := range resources {
		handler := s.answer(s.limitRate(resource.serve))
		mux.Handle(path, handler)
		// A path that ends in an id matches with .json already, and [pathID] takes that off.
		if !strings.HasSuffix(path, "}") {
			mux.Handle(path+jsonSuffix, handler)
			mux.Handle(path+"/{$}", handler)
		}
	}
	mux.Handle("/high_scores/", s.answer(func(http.ResponseWriter, *http.Request) error { return errNoRoute }))
	mux.Handle("/healthz", s.answer(resource{http.MethodGet: s.health}.serve))
	mux.Handle("/metrics", s.answer(s.localOrToken(getOnly(s.metrics.handler()))))
	mux.Handle("/openapi.json", s.answer(s.limitRate(resource{http.MethodGet: s.sendOpenAPI}.serve)))
	mux.Handle(pages.AssetFolder, s.answer(getOnly(pages.Assets(s.Games))))
	ownerPages := s.answer(s.limitRate(s.ownerPages()))
	mux.Handle(owner.Path, ownerPages)
	mux.Handle(owner.Path+"/", ownerPages)
	if s.Site != nil {
		mux.Handle("/", s.answer(getOnly(s.Site)))
	}
	return mux
}

// action answers a request, or returns why it did not.
type action func(http.ResponseWriter, *http.Request) error

// resource is the action for each method.
type resource map[string]action

func (res resource) serve(w http.ResponseWriter, r *http.Request) error {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if act, ok := res[method]; ok {
		return act(w, r)
	}
	for allowed := range res {
		w.Header().Add("Allow", allowed)
	}
	return refusal{status: http.StatusMethodNotAllowed, message: "this server cannot do that at this address"}
}

func getOnly(handler http.Handler) action {
	get := func(w http.ResponseWriter, r *http.Request) error {
		handler.ServeHTTP(w, r)
		return nil
	}
	return resource{http.MethodGet: get}.serve
}

// answer makes a handler of an action. It adds a time limit and the common headers, and reports any error.
func (s *server) answer(act action) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		timeout := answerTimeout
		if r.ContentLength != 0 {
			timeout += UploadTimeout
		}
		ctx, cancel := context.WithTimeout(r.Context(), timeout)
		defer cancel()
		header := w.Header()
		header.Set("Content-Security-Policy", pages.ContentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-store")
		if err := act(w, r.WithContext(ctx)); err != nil {
			s.fail(w, r, err)
		}
	})
}

func (s *server) health(w http.ResponseWriter, r *http.Request) error {
	if err := s.Boards.CheckHealth(r.Context()); err != nil {
		return fmt.Errorf("health check: %w", err)
	}
	return sendJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}

// describe tells a client the server's name, its id, which a registration signs, and which runs can be
// replayed here.
func (s *server) describe(w http.ResponseWriter, r *http.Request) error {
	id, err := s.Boards.ID(r.Context())
	if err != nil {
		return err
	}
	settings, err := s.Boards.Settings(r.Context())
	if err != nil {
		return err
	}
	rules := map[string]int{}
	for _, g := range s.Games {
		rules[g.ID()] = g.Rules.Current().Version
	}
	about := map[string]any{
		"id":       id,
		"name":     settings.Name,
		"protocol": online.Protocol,
		"rules":    rules,
	}
	joinAddress := s.joinAddress()
	if joinAddress != "" {
		about["join_address"] = joinAddress
	}
	if s.NamedURL != "" {
		about["named_address"] = s.NamedURL
		s.allowOwnOrigins(w, r)
	}
	return sendJSON(w, http.StatusOK, about)
}
