// Says words with the device's own voices. A voice that works over the network is never used.

export class Voice {
  /** @type {SpeechSynthesisVoice[] | null} */
  #voices = null;
  #wake;

  /** @param {() => void} wake */
  constructor(wake) {
    this.#wake = wake;
  }

  /**
   * A browser starts to load its voices when it is first asked for them.
   * @param {string} language
   */
  #find(language) {
    if (!("speechSynthesis" in window)) return undefined;
    if (!this.#voices) {
      this.#voices = speechSynthesis.getVoices();
      speechSynthesis.onvoiceschanged = () => {
        this.#voices = speechSynthesis.getVoices();
        this.#wake();
      };
    }
    const voices = this.#voices.filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
    const isPlayers = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang === navigator.language;
    return voices.find((voice) => voice.default) ?? voices.find(isPlayers) ?? voices[0];
  }

  /** @param {string} language */
  canSay(language) {
    return this.#find(language) !== undefined;
  }

  /**
   * @param {string} text
   * @param {string} language
   * @param {number} volume
   */
  say(text, language, volume) {
    const voice = this.#find(language);
    if (!voice) return;
    speechSynthesis.cancel();
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, volume, rate: 0.85 }));
  }
}
