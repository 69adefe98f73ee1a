package decency

import (
	"strings"
	"testing"
)

func TestEveryAllowedWordNeedsAllowing(t *testing.T) {
	for _, word := range wordRules().allowed {
		if !wordRules().blocks(word) {
			t.Errorf("allowing %q does nothing", word)
		}
	}
}

func TestInsultsAreRefusedInAnyDisguise(t *testing.T) {
	disguises := map[string]string{
		"plain": "Shit, big ass, Hitler, nazi, KKK, wankers, prostitutes, Dick Head, Sam is gay",
		"run together": "dickhead, mypenis, BigAss, bigass, xXshitXx, suckmycock, adolfhitler, shitgoblin, bullshit, " +
			"asslicker, ilovetits, fuckyou, bigdick, samisabitch, turd99, 李penis",
		"stretched":  "fuuuck, fuuck, shiiiit, aaassss, diiick, peeenis, biiitch, Hiiitler, niggger",
		"spaced out": "s h i t, t.u.r.d, d i c k, fu ck, fuc k, pe nis, Hit Ler, f_u_c_k_e_r, x f u c k z, sh\u200bit",
		"digits":     "sh1t, A$$, @$$, a55, d1ck99, h1t1er, p3n15, b00bs, 5lut, n1gg3r, f*ck, fvck, sh!t, sh1t!, b i 7 c h",
		"look-alike": "shít, ｓｈｉｔ, сrар, СОСК, ΝΑΖΙ, ᴅɪᴄᴋ, 𝐟𝐮𝐜𝐤, ⓢⓗⓘⓣ, 🅵🆄🅲🅺, 🇫🇺🇨🇰, ѕһіт, fυcк, cøck, Нitlеr, ᎠᎥᏟᏦ",
		"combined":   "m y p 3 n 1 s, d111ckh34d, FuUuCk, ѕh111t",
	}
	for kind, names := range disguises {
		for name := range strings.SplitSeq(names, ", ") {
			if FitName(name) {
				t.Errorf("%s: %q passes", kind, name)
			}
		}
	}
}

func TestOrdinaryNamesPass(t *testing.T) {
	kinds := map[string]string{
		"holding a rude word": "Cummings, Yoshito, Yamashita, Cassie, Hancock, Dickens, Dickson, Nazir, Ignazio, Titus, " +
			"Nwankwo, Siriporn, Whitler, Sexton, Moroney, Kumquat, Peacock, Assassin, Grape, Tiit",
		"rescued":         "Randy Ho, Dick, Harshit, Harshit99, HarshitK, Scunthorpe, Bhushit, Perver, Philander",
		"side by side":    "Josh Italy, Ana L, Chin K., Ho My, Jess Exley",
		"with numbers":    "Mango 2, Class 5A, Player 455, Kiwi 717, Tom2015, Sam!!!, ***, *Mia*",
		"other alphabets": "Анна, Носов, Νίκος, さくら, محمد, Nguyễn, <script>",
	}
	for kind, names := range kinds {
		for name := range strings.SplitSeq(names, ", ") {
			if !FitName(name) {
				t.Errorf("%s: %q is refused", kind, name)
			}
		}
	}
}

func TestEveryRescuedNameNeedsRescuing(t *testing.T) {
	rules := newNameFilter()
	rules.rescued = nil
	others := otherNameRules()
	others.rescued = nil
	for _, name := range entries(nameList) {
		if rules.fits(name) && others.fits(name) {
			t.Errorf("rescuing %q does nothing", name)
		}
	}
}
