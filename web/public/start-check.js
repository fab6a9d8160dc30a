// Says why the app has not started, in both languages. It is ES5 and no part of the bundle, so
// that it runs in a browser which cannot parse the bundle.
(function () {
  var OLDEST_FIREFOX = 115;

  var TOO_OLD = {
    en: [
      'This browser is too old',
      'Please update it, or use another. Ambush needs iOS 15.4, Safari 15.4, Chrome 93, Firefox 115 or later.',
    ],
    'zh-Hans': [
      '浏览器版本太旧了',
      '请升级或换一个浏览器。需要 iOS 15.4、Safari 15.4、Chrome 93、Firefox 115 或更新的版本。',
    ],
  };
  var FAILED = {
    en: ['Something went wrong', 'Reload the page to carry on.'],
    'zh-Hans': ['出错了', '重新加载页面就可以继续。'],
  };

  var root = document.documentElement;

  /** @returns {boolean} */
  function isTooOld() {
    // Safari 15.4 and Chrome 93 are the first with this, whatever name a browser gives itself.
    if (!Object.hasOwn) return true;
    var firefox = /Firefox\/(\d+)/.exec(navigator.userAgent);
    return firefox !== null && Number(firefox[1]) < OLDEST_FIREFOX;
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   * @param {string} [text]
   * @returns {HTMLElement}
   */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    if (text) element.appendChild(document.createTextNode(text));
    return element;
  }

  /**
   * @param {Record<string, string[]>} texts A title and a sentence for each language.
   * @returns {HTMLElement}
   */
  function show(texts) {
    var card = add(document.body, 'main');
    card.className = 'card stack centred failure';
    for (var language in texts) {
      add(card, 'h1', texts[language][0]).lang = language;
      add(card, 'p', texts[language][1]).lang = language;
    }
    return card;
  }

  /** A release that waits behind a broken one would otherwise never take over. */
  function switchToNewRelease() {
    if (!navigator.serviceWorker) return;
    navigator.serviceWorker.ready.then(function (registration) {
      if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    });
  }

  function checkStart() {
    if (root.getAttribute('data-start') === 'done') return;
    var button = add(show(FAILED), 'button', 'Reload · 重新加载');
    button.className = 'button primary big';
    button.onclick = function () {
      location.reload();
    };
    switchToNewRelease();
  }

  if (isTooOld()) {
    root.setAttribute('data-start', 'too-old');
    show(TOO_OLD);
  } else {
    // By then the bundle has run, or has failed to load.
    document.addEventListener('DOMContentLoaded', checkStart);
  }
})();
