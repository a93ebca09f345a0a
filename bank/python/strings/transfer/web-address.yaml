title: Web address
prompt: |
  A blog makes an address from a post's title: `"/posts/"`, followed by the title in small letters with each space turned into a hyphen.
  Write `address(title)`, which returns that address.
solution: |
  def address(title):
      title = title.lower()
      title = title.replace(" ", "-")
      return "/posts/" + title
mistake: |
  def address(title):
      title.lower()
      title.replace(" ", "-")
      return "/posts/" + title
values:
  title: {pick: [Baking Rye Bread, A Day Out, Ten Small Birds, Why Ice Floats, Our New Shed]}
tests:
  - {call: 'address("My First Post")', expect: '"/posts/my-first-post"'}
  - {call: "address($title)"}
  - {call: 'address("")', expect: '"/posts/"', hidden: true}
  - {call: 'address("A  B")', expect: '"/posts/a--b"', hidden: true}
  - {call: 'address(" Top 10 ")', expect: '"/posts/-top-10-"', hidden: true}
  - {call: "address($title)", hidden: true, times: 3}
