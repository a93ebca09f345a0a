title: Photo names
prompt: |
  A camera names each photo from its album and its number, such as `"beach_7.jpg"`.
  Write `photo_name(album, number)`, whose answer is that name. `album` is text and `number` is a whole number.
solution: |
  def photo_name(album, number):
      return album + "_" + str(number) + ".jpg"
mistake: |
  def photo_name(album, number):
      print(album + "_" + str(number) + ".jpg")
values:
  album: {pick: [garden, snow, party, zoo, harbour]}
  number: {between: [1, 400]}
tests:
  - {call: 'photo_name("beach", 7)', expect: '"beach_7.jpg"'}
  - {call: '"photos/" + photo_name($album, $number)'}
  - {call: 'photo_name("a", 0)', expect: '"a_0.jpg"', hidden: true}
  - {call: 'len(photo_name("cat", 12))', expect: "10", hidden: true}
  - {call: "photo_name($album, $number)", hidden: true, times: 3}
