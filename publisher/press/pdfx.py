"""Single CMYK pages with bleed, labelled as PDF/X-4."""

from collections.abc import Sequence
from hashlib import sha256
from uuid import UUID
from xml.sax.saxutils import escape

from pikepdf import Dictionary, Name, Pdf

from publisher.press.marks import CROP_MARK_REACH, corner_marks, draw_lines
from publisher.press.pages import Artwork, Box, Imposition, Side, saved
from publisher.press.profiles import chosen_profile, default_profile, describe_profile
from publisher.press.separation import Separation
from publisher.press.settings import BLEED, MM, PrintSettings

STANDARD = "PDF/X-4"
# The standard demands dates, and a real one would make every build differ from the last.
_XMP_DATE, _INFO_DATE = "2000-01-01T00:00:00Z", "D:20000101000000Z"
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdf:Producer>publisher</pdf:Producer><pdf:Trapped>False</pdf:Trapped>
<xmp:CreateDate>{date}</xmp:CreateDate><xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>uuid:{identity}</xmpMM:DocumentID><xmpMM:InstanceID>uuid:{identity}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID><xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdfxid:GTS_PDFXVersion>{standard}</pdfxid:GTS_PDFXVersion>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


def for_press(imposition: Imposition, pages: Sequence[Artwork | None], settings: PrintSettings) -> bytes:
    """None stands for a blank page of the first page's size."""
    profile = chosen_profile(settings.profile)
    Separation(imposition.pdf, profile).convert([page.form for page in pages if page])
    for page in pages:
        _add_page(imposition, page, (page or imposition.pages[0]).trim, settings.crop_marks)
    _add_output_intent(imposition.pdf, profile)
    _label(imposition.pdf, _content_digest(imposition, profile))
    return saved(imposition.pdf, "1.6")


def _add_page(imposition: Imposition, artwork: Artwork | None, size: Box, crop_marks: bool) -> None:
    margin = CROP_MARK_REACH + 1 * MM if crop_marks else BLEED
    trim = Box.at(margin, margin, size.width, size.height)
    side = Side(size.width + 2 * margin, size.height + 2 * margin)
    side.drawing.append("0 0 0 1 k 0 0 0 1 K")  # for whatever is drawn without choosing a colour
    if artwork:
        side.place(artwork, margin, margin, trim.grown(BLEED))
    if crop_marks:
        draw_lines(side, corner_marks(trim, BLEED + 1 * MM, CROP_MARK_REACH), "/Registration CS 1 SCN")
    page = imposition.add(side).obj
    page.TrimBox, page.BleedBox = list(trim), list(trim.grown(BLEED))
    page.Group = Dictionary(Type=Name.Group, S=Name.Transparency, CS=Name.DeviceCMYK)
    if crop_marks:
        every_ink = Dictionary(FunctionType=2, Domain=[0, 1], C0=[0, 0, 0, 0], C1=[1, 1, 1, 1], N=1)
        page.Resources.ColorSpace = Dictionary(Registration=[Name.Separation, Name.All, Name.DeviceCMYK, every_ink])


def _add_output_intent(pdf: Pdf, profile: bytes) -> None:
    description = describe_profile(profile)
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        OutputCondition=description,
        Info=description,
        DestOutputProfile=pdf.make_stream(profile, N=4),
    )
    if profile == default_profile():
        intent.OutputConditionIdentifier, intent.RegistryName = "FOGRA39", "http://www.color.org"
    pdf.Root.OutputIntents = [intent]


def _content_digest(imposition: Imposition, profile: bytes) -> bytes:
    digest = sha256(profile)
    for document in imposition.documents:
        digest.update(document)
    for page in imposition.pdf.pages:
        digest.update(page.obj.Contents.read_bytes())
    return digest.digest()


def _label(pdf: Pdf, digest: bytes) -> None:
    title = "".join(letter for letter in str(pdf.docinfo.get("/Title", "")) if letter >= " ") or "Untitled"
    info = Dictionary(Title=title, Producer="publisher", CreationDate=_INFO_DATE, ModDate=_INFO_DATE)
    info.Trapped, info.GTS_PDFXVersion = Name("/False"), STANDARD
    pdf.docinfo = pdf.make_indirect(info)
    xmp = _XMP.format(title=escape(title), date=_XMP_DATE, identity=UUID(bytes=digest[:16]), standard=STANDARD)
    pdf.Root.Metadata = pdf.make_stream(xmp.encode("utf-8"), Type=Name.Metadata, Subtype=Name.XML)
