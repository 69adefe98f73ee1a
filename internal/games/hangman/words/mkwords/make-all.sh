#!/bin/sh
# Makes the shipped word lists again, or only those of the languages whose codes are given.
# It needs Debian 12 and micromamba, and runs from the top of the checkout. It installs nothing outside dist.
set -eu

sources="$PWD/dist/word-sources"
mkdir -p "$sources"
libreoffice=1:7.5.0-1
(
	cd "$sources"
	apt-get download scowl=2020.12.07-2 hunspell-de-de=20161207-11 hunspell-fr-classical=1:7.0-1 \
		hunspell-es=$libreoffice hunspell-it=$libreoffice hunspell-pl=$libreoffice hunspell-pt-br=$libreoffice \
		hunspell-ru=$libreoffice hunspell-tr=$libreoffice hunspell-uk=$libreoffice
	for package in *.deb; do
		dpkg --extract "$package" debian
	done
)
if [ ! -d "$sources/wordfreq" ]; then
	micromamba create --yes --quiet --no-deps --prefix "$sources/wordfreq" --channel conda-forge wordfreq=3.1.1
fi

go run ./internal/games/hangman/words/mkwords \
	-scowl "$sources/debian/usr/share/dict/scowl" \
	-hunspell "$sources/debian/usr/share/hunspell" \
	-wordfreq "$(dirname "$(find "$sources/wordfreq" -name large_en.msgpack.gz)")" \
	"$@"
