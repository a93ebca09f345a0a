// Only a new page load can bring a new cookie.
window.chalkproofKeeper?.become("nobody");
location.assign("./");
