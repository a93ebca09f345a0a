// Only a new page load can bring a new cookie.
sessionStorage.clear();
location.assign("./");
