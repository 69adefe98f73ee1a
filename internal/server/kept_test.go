package server_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/kept"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
)

type listing struct {
	Code     string
	Revision int64
	Items    []boards.KeptItem
}

func (p player) keptPath() string { return "/players/" + p.ID.String() + "/kept" }

func (p player) keep() listing {
	p.Helper()
	p.do("PUT "+p.keptPath(), `{"secret":"`+p.Secret.Hex()+`"}`).is(http.StatusNoContent)
	return p.listKept()
}

func (p player) listKept() listing {
	p.Helper()
	return decode[listing](p.do("GET "+p.keptPath(), "").is(http.StatusOK))
}

// write takes keys and values in turn.
func (p player) write(revision int64, items ...string) reply {
	p.Helper()
	body := map[string]string{"revision": fmt.Sprint(revision)}
	for i := 0; i < len(items); i += 2 {
		body[items[i]] = base64.StdEncoding.EncodeToString([]byte(items[i+1]))
	}
	return p.do("PATCH "+p.keptPath(), string(must.Get(json.Marshal(body))(p.T)))
}

func (c client) recover(code string) reply {
	c.Helper()
	return c.ask("POST /recover", `{"code":"`+code+`"}`)
}

func keepsItems(c client) {
	ann := c.join("Ann")
	ann.do("GET "+ann.keptPath(), "").is(http.StatusNotFound, "does not keep")
	ann.write(0, "pref:a", "1").is(http.StatusNotFound)
	first := ann.keep()
	second := decode[listing](ann.write(first.Revision, "pref:a", "\x00\xff", "save:b", "").is(http.StatusOK))
	ann.write(first.Revision, "pref:a", "unseen").is(http.StatusConflict)
	ann.write(second.Revision, "no kind", "x").is(http.StatusBadRequest)
	ann.do("PATCH "+ann.keptPath(), `{"revision":"1","pref:a":"%"}`).is(http.StatusUnprocessableEntity, "base64")
	c.ask("GET /healthz", "").is(http.StatusOK)

	again := ann.keep()
	if again.Code != first.Code || again.Revision != second.Revision || len(again.Items) != 2 {
		c.Fatalf("after %+v the server has %+v", second, again)
	}
	ann.do("POST "+ann.keptPath()+"/read", `{"keys":"pref:a\nsave:b"}`).
		is(http.StatusOK, `{"pref:a":"AP8=","save:b":""}`)

	backup := servertest.Open(c, filepath.Join(c.TempDir(), "copy.db"))
	must.Do(c, c.Boards.CopyTo(c.Context(), backup))
	copied := must.Get(backup.PlayerByCode(c.Context(), first.Code))(c)
	if value := must.Get(backup.KeptValue(c.Context(), copied.Number, "pref:a"))(c); string(value) != "\x00\xff" {
		c.Errorf("a backup has %q", value)
	}
}

func limitsWhatIsKept(c client) {
	ann := c.join("Ann")
	revision := ann.keep().Revision
	large := strings.Repeat("x", kept.MaxItemBytes)
	ann.write(revision, "asset:huge", large+"x").is(http.StatusUnprocessableEntity, "at most")
	const fitting = kept.MaxBytes / kept.MaxItemBytes
	for i := range fitting {
		revision = decode[listing](ann.write(revision, fmt.Sprint("asset:", i), large).is(http.StatusOK)).Revision
	}
	ann.write(revision, "asset:more", large).is(http.StatusRequestEntityTooLarge, "32 MiB")
	values := decode[map[string]string](ann.do("POST "+ann.keptPath()+"/read", `{"keys":"asset:0\nasset:1"}`))
	if len(values) != 1 || len(ann.listKept().Items) != fitting {
		c.Errorf("a reply has %d large items, of %d", len(values), len(ann.listKept().Items))
	}

	var removals []string
	for i := range 300 {
		removals = append(removals, fmt.Sprint("save:", i), "")
	}
	ann.write(revision, removals...).is(http.StatusOK)
	if got := len(ann.listKept().Items); got != fitting+200 {
		c.Errorf("with the marks of removal there are %d items", got)
	}
}

func guardsKeptPlayers(c client) {
	ann, bob := c.join("Ann"), c.join("Bob")
	bob.do("PUT "+bob.keptPath(), `{"secret":"`+ann.Secret.Hex()+`"}`).is(http.StatusUnprocessableEntity)
	code := ann.keep().Code
	for _, line := range []string{"GET ", "PUT ", "PATCH ", "DELETE ", "POST /read", "POST /code"} {
		method, rest, _ := strings.Cut(line, " ")
		bob.do(method+" "+ann.keptPath()+rest, "{}").is(http.StatusForbidden, "another player's")
		c.ask(method+" "+ann.keptPath()+rest, "{}").is(http.StatusUnauthorized)
	}
	c.recover(strings.ToLower(code)).is(http.StatusOK, ann.Secret.Hex(), "Ann")

	refusal := c.recover(kept.NewCode()).is(http.StatusNotFound).body
	newCode := decode[listing](ann.do("POST "+ann.keptPath()+"/code", "").is(http.StatusOK)).Code
	c.recover(code).is(http.StatusNotFound, refusal)
	c.recover("nonsense").is(http.StatusNotFound, refusal)
	c.recover(newCode).is(http.StatusOK, "Ann")

	number := must.Get(c.Boards.Player(c.Context(), ann.ID.String()))(c).Number
	must.Do(c, c.Boards.SetBanned(c.Context(), number, true))
	c.recover(newCode).is(http.StatusNotFound, refusal)
	ann.do("GET "+ann.keptPath(), "").is(http.StatusForbidden)
	ann.do("DELETE "+ann.keptPath(), "").is(http.StatusNoContent)
}

func remembersADevice(c client) {
	ann, bob := c.join("Ann"), c.join("Bob")
	codes := bob.keep().Code + " " + kept.NewCode() + " " + ann.keep().Code
	set := c.ask("PUT /recover/device", `{"codes":"`+codes+`"}`).is(http.StatusNoContent).header.Get("Set-Cookie")
	cookie := must.Get(http.ParseSetCookie(set))(c)
	if !cookie.HttpOnly || cookie.MaxAge != 400*24*60*60 || cookie.SameSite != http.SameSiteLaxMode {
		c.Errorf("the cookie is %s", set)
	}
	back := decode[[]struct{ Name string }](c.ask("GET /recover/device", "", "Cookie", cookie.Name+"="+cookie.Value))
	if fmt.Sprint(back) != "[{Bob} {Ann}]" {
		c.Errorf("the cookie brings back %v", back)
	}
	c.ask("GET /recover/device", "").is(http.StatusOK, "[]")
	c.ask("PUT /recover/device", `{"codes":"x; Path=/"}`).is(http.StatusUnprocessableEntity)
	cleared := c.ask("PUT /recover/device", `{"codes":""}`).is(http.StatusNoContent).header.Get("Set-Cookie")
	if !strings.Contains(cleared, "Max-Age=0") {
		c.Errorf("with no players the cookie is %s", cleared)
	}
}

func deletesWhatIsKept(c client) {
	for _, suffix := range []string{"/kept", ""} {
		ann := c.join("Ann")
		first := ann.keep()
		ann.write(first.Revision, "pref:a", "mine").is(http.StatusOK)
		number := must.Get(c.Boards.Player(c.Context(), ann.ID.String()))(c).Number
		ann.do("DELETE /players/"+ann.ID.String()+suffix, "").is(http.StatusNoContent)
		c.recover(first.Code).is(http.StatusNotFound)
		if value := must.Get(c.Boards.KeptValue(c.Context(), number, "pref:a"))(c); value != nil {
			c.Errorf("%q is still kept", value)
		}
	}
}

func TestCodesCannotBeTriedQuicklyEvenWithNoOtherLimit(t *testing.T) {
	c := start(t, servertest.NewSQLite(t))
	now := time.Now()
	c.Boards.Now = func() time.Time { return now }
	code := c.join("Ann").keep().Code
	name := "players-" + must.Get(c.Boards.ID(t.Context()))(t)
	hundred := strings.Repeat(kept.NewCode()+".", 99) + kept.NewCode()
	for range 6 {
		c.ask("GET /recover/device", "", "Cookie", name+"="+hundred).is(http.StatusOK, "[]")
	}
	c.recover(code).is(http.StatusTooManyRequests, "600 codes a minute")
}

func TestOtherUsersCannotReadTheDatabase(t *testing.T) {
	path := filepath.Join(t.TempDir(), "server.db")
	must.Do(t, os.WriteFile(path, nil, 0o644))
	start(t, path).join("Ann").keep()
	for _, file := range must.Get(filepath.Glob(path + "*"))(t) {
		info := must.Get(os.Stat(file))(t)
		if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", file, info.Mode())
		}
	}
}
