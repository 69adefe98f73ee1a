package owner_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/backups"
	"pocketarcade/internal/server/owner"
	"pocketarcade/internal/server/servertest"
)

// browser keeps cookies and follows redirections, on a server whose clock can be put forward.
type browser struct {
	*testing.T
	*servertest.Server
	source string
	client *http.Client
	ahead  *atomic.Int64
}

func start(t *testing.T, source string, adjust ...func(*server.Config)) browser {
	ahead := new(atomic.Int64)
	adjust = append(adjust, func(config *server.Config) {
		config.Boards.Now = func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
		config.Backups = must.Get(backups.Open(t.Context(), t.TempDir(), config.Boards))(t)
	})
	return browser{T: t, Server: servertest.Start(t, source, adjust...), source: source, ahead: ahead}.another()
}

// another returns a browser that has no cookies.
func (b browser) another() browser {
	b.client = &http.Client{Jar: must.Get(cookiejar.New(nil))(b)}
	return b
}

type reply struct {
	t      *testing.T
	status int
	header http.Header
	body   string
}

// ask takes a line such as "GET /owner", a form, and headers and their values in turn.
func (b browser) ask(line, form string, headers ...string) reply {
	b.Helper()
	method, path, _ := strings.Cut(line, " ")
	request := must.Get(http.NewRequest(method, b.URL+path, strings.NewReader(form)))(b)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := b.client.Do(request)
	must.Do(b, err)
	defer response.Body.Close()
	return reply{b.T, response.StatusCode, response.Header, string(must.Get(io.ReadAll(response.Body))(b))}
}

func (r reply) is(status int, texts ...string) reply {
	r.t.Helper()
	for _, text := range append(texts, "") {
		if r.status != status || !strings.Contains(r.body, text) {
			r.t.Fatalf("got %d %.4000s\nwant %d with %q", r.status, r.body, status, text)
		}
	}
	return r
}

func (r reply) lacks(texts ...string) reply {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.body, text) {
			r.t.Fatalf("%q is in %.4000s", text, r.body)
		}
	}
	return r
}

// newKey returns the form that a new link's page would send.
func (b browser) newKey(localOnly bool) string {
	link := must.Get(owner.NewLink(b.Context(), b.Boards, b.URL, localOnly))(b)
	return must.Get(url.Parse(link))(b).Fragment
}

// signIn returns the session's cookie, as a request has it.
func (b browser) signIn() string {
	b.Helper()
	set := b.ask("POST /owner/sign-in", b.newKey(true)).is(http.StatusNoContent).header.Get("Set-Cookie")
	cookie, _, _ := strings.Cut(set, ";")
	return cookie
}

func (b browser) dial() *online.Client { return must.Get(nethttp.Dial(b.URL))(b) }

// join registers a player, who scores once in Snake.
func (b browser) join(number int, name string) *online.Account {
	b.Helper()
	profile := servertest.Profile(number, name)
	account := must.Get(b.dial().Register(b.Context(), profile))(b)
	must.Do(b, account.Submit(b.Context(), servertest.Snake(b, run.Header{Player: profile.ID}, 1).Run().Encode()))
	return account
}

func TestOwnersPages(t *testing.T) {
	servertest.OnBoth(t, func(t *testing.T, newDatabase servertest.NewDatabase) {
		for name, test := range map[string]func(browser){
			"a stranger gets the same refusal everywhere":   refusesStrangers,
			"a link works once, and keys expire":            expiresKeys,
			"sessions span instances, and can all be ended": sharesSessions,
			"plain http is for this computer alone":         keepsPlainHTTPLocal,
			"a trusted proxy's HTTPS lets the owner in":     trustsOnlyANamedProxy,
			"no other site can act as the owner":            refusesOtherSites,
			"the server has a name":                         namesTheServer,
			"a name stays until it is freed":                locksNames,
			"a closed server knows only its players":        closesToNewPlayers,
			"scores are hidden, watched and restored":       moderatesScores,
			"a recovery code is shown and replaced":         showsRecoveryCodes,
			"players are banned and deleted":                bansAndDeletes,
			"a school's lists are paged and searched":       pagesAndSearches,
			"no name becomes markup or a formula":           keepsNamesAsText,
			"a term is archived after a question":           archivesATerm,
			"every run is checked":                          checksEveryRun,
			"a backup is made, fetched and deleted":         offersBackups,
		} {
			t.Run(name, func(t *testing.T) { test(start(t, newDatabase(t))) })
		}
	})
}
