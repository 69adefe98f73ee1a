package languages_test

import (
	"html/template"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/catalogue"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

func TestEachCatalogueIsListedUnderItsOwnName(t *testing.T) {
	for _, path := range must.Get(filepath.Glob("*.json"))(t) {
		code := strings.TrimSuffix(path, ".json")
		want := msg.Listing{Code: code, Name: must.Get(languages.Load(code))(t).Format(msg.OwnName)}
		if !slices.Contains(msg.Languages(), want) {
			t.Errorf("%v is not listed: run make catalogue", want)
		}
	}
}

func TestTheTenLanguagesAreThere(t *testing.T) {
	for code := range strings.FieldsSeq("en es pt fr de it pl tr ru uk") {
		if !slices.ContainsFunc(msg.Languages(), func(l msg.Listing) bool { return l.Code == code }) {
			t.Errorf("%s is missing", code)
		}
	}
}

func TestEachTranslationHasEveryKeyFormAndPlaceholder(t *testing.T) {
	english := must.Get(languages.Read(msg.EnglishCode))(t)
	for code, translation := range must.Get(catalogue.Translations())(t) {
		for _, fault := range catalogue.Compare(english, translation, code) {
			t.Errorf("%s: %s", code, fault)
		}
	}
}

func TestTheFontHasEveryCharacterOfEachTranslation(t *testing.T) {
	english := must.Get(languages.Read(msg.EnglishCode))(t)
	inEnglish := strings.Join(slices.Collect(maps.Values(english)), "")
	for code, translation := range must.Get(catalogue.Translations())(t) {
		for key, text := range translation {
			for _, r := range text {
				if !ui.HasGlyph(r) && !strings.ContainsRune(inEnglish, r) {
					t.Errorf("%s: %s: the font lacks %#U", code, key, r)
				}
			}
		}
	}
}

func TestTheFontHasEachAlphabet(t *testing.T) {
	const letters = "áéíóúüñ¡¿ãõâêôàçèëîïùûÿæœäößìòąćęłńśźżğıİş" + "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя"
	for _, r := range letters + strings.ToUpper(letters) {
		if !ui.HasGlyph(r) {
			t.Errorf("it lacks %#U", r)
		}
	}
}

func TestEachTranslationMakesManyNamesThatAServerTakes(t *testing.T) {
	const fewest, mostShown = 1600, 20
	for code, translation := range must.Get(catalogue.Translations())(t) {
		names := identity.NamesIn(translation.Language(code))
		different := map[string]bool{}
		var refused []string
		for pick := range names.Count() {
			name := names.Pick(pick)
			different[name] = true
			clean, err := identity.CleanName(name)
			if err != nil || clean != name || !decency.FitName(name) {
				refused = append(refused, name)
			}
		}
		if len(refused) > 0 {
			t.Errorf("%s: names: too long or not allowed: %q", code, refused[:min(len(refused), mostShown)])
		}
		if len(different) < max(fewest, names.Count()) {
			t.Errorf(
				"%s: names: %d of %d differ; all must, and %d are needed",
				code,
				len(different),
				names.Count(),
				fewest,
			)
		}
	}
}

func asking(header string) *http.Request {
	r := httptest.NewRequest(http.MethodGet, "/", nil)
	r.Header.Set("Accept-Language", header)
	return r
}

func TestARequestGetsTheLanguageThatItPrefers(t *testing.T) {
	for header, want := range map[string]string{
		"":                          "en",
		"*":                         "en",
		"pt-BR,pt;q=0.9,en;q=0.8":   "pt",
		"ja, de;q=0.5, uk;q=0.7":    "uk",
		"fr;q=0, it;q=0.1":          "it",
		";;;=":                      "en",
		strings.Repeat("de,", 1000): "en",
	} {
		if got := languages.OfRequest(asking(header)).Code(); got != want {
			t.Errorf("%.40q gets %s, want %s", header, got, want)
		}
	}
}

func TestAPageIsInItsRequestsLanguageAndKeepsTextAsText(t *testing.T) {
	const source = `{{define "page"}}{{language}} {{number 12345}} ` +
		`{{say "nowhere" "<{name}> types {command}" . (code "a<b")}}{{end}}`
	pages := languages.NewPages(func(t *template.Template) (*template.Template, error) { return t.Parse(source) })
	reply := httptest.NewRecorder()
	must.Do(t, pages.Send(reply, asking("de"), http.StatusOK, "page", "<i>"))
	const want = "de 12.345 &lt;&lt;i&gt;&gt; types <code>a&lt;b</code>"
	if reply.Body.String() != want || reply.Header().Get("Vary") != "Accept-Language" {
		t.Errorf("it sent %q with %v", reply.Body, reply.Header())
	}
}
